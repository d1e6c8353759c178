version: "2"
run:
  build-tags: [ci]
linters:
  default: standard
  enable: [bodyclose, errorlint, gocyclo, misspell, nolintlint, rowserrcheck, unconvert]
  settings:
    gocyclo:
      min-complexity: 20
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
