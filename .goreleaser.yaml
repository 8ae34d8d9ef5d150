version: 2
project_name: tabuleiro

before:
  hooks:
    - go run ./tools/package .cache/package
    - go run ./tools/site .cache/site

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X tabuleiro/internal/cli.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - id: program
    wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README*.md
      - docs
      - examples
      - { src: .cache/package/completions, dst: completions }
      - { src: .cache/package/man, dst: man }
      - { src: .cache/package/LICENCES.txt, dst: LICENCES.txt }
  - id: site
    meta: true
    name_template: "{{ .ProjectName }}_{{ .Version }}_site"
    formats: [zip]
    wrap_in_directory: tabuleiro
    files:
      - { src: .cache/site, dst: . }
      - { src: .cache/package/LICENCES.txt, dst: LICENCES.txt }

nfpms:
  - formats: [deb]
    description: Play, learn, solve and referee Jogo da Velha, Quarto and Rastros
    maintainer: Tabuleiro
    section: games
    suggests: [gcc]
    contents:
      - { src: .cache/package/completions/tabuleiro.bash, dst: /usr/share/bash-completion/completions/tabuleiro }
      - { src: .cache/package/completions/tabuleiro.zsh, dst: /usr/share/zsh/vendor-completions/_tabuleiro }
      - { src: .cache/package/completions/tabuleiro.fish, dst: /usr/share/fish/vendor_completions.d/tabuleiro.fish }
      - { src: .cache/package/man, dst: /usr/share/man, type: tree }
      - { src: .cache/package/LICENCES.txt, dst: /usr/share/doc/tabuleiro/copyright }
      - { src: docs, dst: /usr/share/doc/tabuleiro/docs, type: tree }
      - { src: examples, dst: /usr/share/doc/tabuleiro/examples, type: tree }

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Version }}+{{ .ShortCommit }}"

changelog:
  disable: true

release:
  disable: true
