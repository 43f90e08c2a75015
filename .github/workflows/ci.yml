name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The last is python3.
          python-version: |
            3.14t
            3.12
      - run: .ci/run ${{ github.event_name == 'schedule' && 'test-all' || 'test' }}
        env:
          PIP_NO_CACHE_DIR: "1"

  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: pipx run build --sdist
      - run: pipx run cibuildwheel --output-dir dist dist/*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist

  newest-cuda:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: scripts/check-toolkit
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: regenerated
          path: |
            build/toolkit/changes.txt
            build/toolkit/cpp/generated
