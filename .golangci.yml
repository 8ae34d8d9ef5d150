version: "2"
run:
  build-tags: [long]
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling] # closing, printing and removing
  settings:
    depguard:
      # A folder of internal/ imports none that docs/architecture.md lists above it or beside it.
      rules:
        console:
          files: ["**/internal/console/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/web }]
        web:
          files: ["**/internal/web/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }]
        worker:
          files: ["**/internal/worker/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena }, { pkg: net/http }]
        api:
          files: ["**/internal/api/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: net/http }]
        classroom:
          files: ["**/internal/classroom/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/arena }]
        arena:
          files: ["**/internal/arena/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }]
        page:
          files: ["**/internal/page/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena }]
        play:
          files: ["**/internal/play/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }]
        course:
          files: ["**/internal/course/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }]
        coach:
          files: ["**/internal/coach/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }]
        engine:
          files: ["**/internal/engine/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }, { pkg: tabuleiro/internal/coach }]
        savefile:
          files: ["**/internal/savefile/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }, { pkg: tabuleiro/internal/coach },
            { pkg: tabuleiro/internal/engine }]
        games:
          files: ["**/internal/games/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }, { pkg: tabuleiro/internal/coach },
            { pkg: tabuleiro/internal/engine }, { pkg: tabuleiro/internal/savefile }]
        solver:
          files: ["**/internal/solver/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }, { pkg: tabuleiro/internal/coach },
            { pkg: tabuleiro/internal/engine }, { pkg: tabuleiro/internal/savefile }, { pkg: tabuleiro/internal/games }]
        i18n:
          files: ["**/internal/i18n/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }, { pkg: tabuleiro/internal/coach },
            { pkg: tabuleiro/internal/engine }, { pkg: tabuleiro/internal/savefile }, { pkg: tabuleiro/internal/games },
            { pkg: tabuleiro/internal/solver }]
        game:
          files: ["**/internal/game/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }, { pkg: tabuleiro/internal/coach },
            { pkg: tabuleiro/internal/engine }, { pkg: tabuleiro/internal/savefile }, { pkg: tabuleiro/internal/games },
            { pkg: tabuleiro/internal/solver }, { pkg: tabuleiro/internal/i18n }]
        base:
          files: ["**/internal/base/**", "!$test"]
          deny: [{ pkg: tabuleiro/internal/cli }, { pkg: tabuleiro/internal/console }, { pkg: tabuleiro/internal/web },
            { pkg: tabuleiro/internal/api }, { pkg: tabuleiro/internal/classroom }, { pkg: tabuleiro/internal/arena },
            { pkg: tabuleiro/internal/page }, { pkg: tabuleiro/internal/play }, { pkg: tabuleiro/internal/course }, { pkg: tabuleiro/internal/coach },
            { pkg: tabuleiro/internal/engine }, { pkg: tabuleiro/internal/savefile }, { pkg: tabuleiro/internal/games },
            { pkg: tabuleiro/internal/solver }, { pkg: tabuleiro/internal/i18n }, { pkg: tabuleiro/internal/game }]
    misspell:
      mode: restricted
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]
