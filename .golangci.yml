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
      # A package imports from the rows below its own in docs/architecture.md, and from no other.
      rules:
        front-ends:
          list-mode: lax
          files: ["**/internal/console/**", "**/internal/web/**", "**/internal/report/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/console/view, tabuleiro/internal/arena, tabuleiro/internal/pool, tabuleiro/internal/room,
            tabuleiro/internal/opening, tabuleiro/internal/ugi, tabuleiro/internal/entrant, tabuleiro/internal/coach,
            tabuleiro/internal/bot, tabuleiro/internal/submission, tabuleiro/internal/engine, tabuleiro/internal/savefile,
            tabuleiro/internal/process, tabuleiro/internal/page, tabuleiro/internal/i18n, tabuleiro/internal/terminal,
            tabuleiro/internal/games, tabuleiro/internal/search, tabuleiro/internal/lookahead, tabuleiro/internal/record,
            tabuleiro/internal/game$, tabuleiro/internal/disk, tabuleiro/internal/spreadsheet, tabuleiro/internal/ranking,
            tabuleiro/internal/clock, tabuleiro/internal/fault]
        services:
          list-mode: lax
          files: ["**/internal/arena/**", "**/internal/pool/**", "**/internal/room/**", "**/internal/opening/**", "**/internal/ugi/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/entrant, tabuleiro/internal/coach, tabuleiro/internal/bot, tabuleiro/internal/submission,
            tabuleiro/internal/engine, tabuleiro/internal/savefile, tabuleiro/internal/process, tabuleiro/internal/page,
            tabuleiro/internal/i18n, tabuleiro/internal/terminal, tabuleiro/internal/games, tabuleiro/internal/search,
            tabuleiro/internal/lookahead, tabuleiro/internal/record, tabuleiro/internal/game$, tabuleiro/internal/disk,
            tabuleiro/internal/spreadsheet, tabuleiro/internal/ranking, tabuleiro/internal/clock, tabuleiro/internal/fault]
        advisers:
          list-mode: lax
          files: ["**/internal/entrant/**", "**/internal/coach/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/bot, tabuleiro/internal/submission, tabuleiro/internal/engine, tabuleiro/internal/savefile,
            tabuleiro/internal/process, tabuleiro/internal/page, tabuleiro/internal/i18n, tabuleiro/internal/terminal,
            tabuleiro/internal/games, tabuleiro/internal/search, tabuleiro/internal/lookahead, tabuleiro/internal/record,
            tabuleiro/internal/game$, tabuleiro/internal/disk, tabuleiro/internal/spreadsheet, tabuleiro/internal/ranking,
            tabuleiro/internal/clock, tabuleiro/internal/fault]
        players:
          list-mode: lax
          files: ["**/internal/bot/**", "**/internal/submission/**", "**/internal/engine/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/savefile, tabuleiro/internal/process, tabuleiro/internal/page, tabuleiro/internal/i18n,
            tabuleiro/internal/terminal, tabuleiro/internal/games, tabuleiro/internal/search,
            tabuleiro/internal/lookahead, tabuleiro/internal/record, tabuleiro/internal/game$, tabuleiro/internal/disk,
            tabuleiro/internal/spreadsheet, tabuleiro/internal/ranking, tabuleiro/internal/clock, tabuleiro/internal/fault]
        formats:
          list-mode: lax
          files: ["**/internal/savefile/**", "**/internal/process/**", "**/internal/page/**", "**/internal/i18n/**", "**/internal/terminal/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/games, tabuleiro/internal/search, tabuleiro/internal/lookahead, tabuleiro/internal/record,
            tabuleiro/internal/game$, tabuleiro/internal/disk, tabuleiro/internal/spreadsheet, tabuleiro/internal/ranking,
            tabuleiro/internal/clock, tabuleiro/internal/fault]
        games:
          list-mode: lax
          files: ["**/internal/games/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/games/, tabuleiro/internal/search, tabuleiro/internal/lookahead, tabuleiro/internal/record,
            tabuleiro/internal/game$, tabuleiro/internal/disk, tabuleiro/internal/spreadsheet, tabuleiro/internal/ranking,
            tabuleiro/internal/clock, tabuleiro/internal/fault]
        searches:
          list-mode: lax
          files: ["**/internal/search/**", "**/internal/lookahead/**", "**/internal/record/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/game$, tabuleiro/internal/disk, tabuleiro/internal/spreadsheet, tabuleiro/internal/ranking,
            tabuleiro/internal/clock, tabuleiro/internal/fault]
        vocabulary:
          list-mode: lax
          files: ["**/internal/game/**", "**/internal/disk/**", "**/internal/spreadsheet/**", "**/internal/ranking/**", "**/internal/clock/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
          allow: [tabuleiro/internal/fault]
        errors:
          list-mode: lax
          files: ["**/internal/fault/**", "!$test", "!**/gametest/**"]
          deny: [{ pkg: tabuleiro/, desc: imports point down only }]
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
