# These hooks run the project's own tools through uv, so their versions are those in
# uv.lock. The tests take too long for a hook, so run `scripts/test-quick` yourself.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: uv run --frozen --extra demo ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: uv run --frozen --extra demo ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: uv run --frozen --extra demo mypy
        language: system
        types: [python]
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: uv run --frozen --extra demo lint-imports
        language: system
        types: [python]
        pass_filenames: false
