# Runs the tests and a few commands on real Windows and macOS. The tests of bots and of the terminal are for Linux alone.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go test ./...
      - run: go install .
      - run: tabuleiro solve rastros:7 --no-book --value-only
      - run: tabuleiro check-bot rastros examples/c --strict
      - run: tabuleiro check-bot rastros examples/java --strict
      - run: tabuleiro check-program rastros internal/grading/program/testdata/rastros
      - run: tabuleiro arena rastros examples/c examples/java random --out "$RUNNER_TEMP/cup"
