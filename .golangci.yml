version: "2"
run:
  build-tags: [long]
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close, (io.Closer).Close, (io.ReadCloser).Close]
    misspell:
      mode: restricted
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
