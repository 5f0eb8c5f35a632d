version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      mode: restricted
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
        - name: receiver-naming
        - name: indent-error-flow
        - name: unused-parameter
  exclusions:
    generated: lax
    paths: [internal/grammar/generated]
    rules:
      # These add to a list of errors, and return the entry only so that a hint can follow.
      - linters: [errcheck]
        text: '\b(Report|WithHint|WithNote|Suggest|About|report|expected)\W+is not checked'
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
