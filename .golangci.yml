version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - modernize
    - revive
    - unconvert
    - unparam
  settings:
    modernize:
      # The name of an embedded struct says what its fields are for.
      disable: [embedlit]
    govet:
      # Small value types, such as points and options, read best unkeyed.
      disable: [composites]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
