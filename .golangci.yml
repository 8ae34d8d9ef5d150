# The rules that are this project's own, on width, conditions, errors and layers, are in tools/lint.
version: "2"
run:
  build-tags: [long]
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling] # closing, printing and removing
  settings:
    gocritic:
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          rules: ${base-path}/tools/lint/rules/rules.go
          failOn: all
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
