# This runs the README's test command on each system. It passes actionlint, but it has
# never been run on GitHub.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check the pages' script
        if: runner.os == 'Linux'
        run: scripts/test-script

      - name: Run every check
        if: runner.os != 'Windows'
        run: scripts/test

      - uses: astral-sh/setup-uv@v7
        if: runner.os == 'Windows'
      - name: Run the tests on Windows
        if: runner.os == 'Windows'
        run: uv run --extra demo pytest -n auto
