name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # .ci/run needs root on Debian 12.
    container:
      image: node:20.20.2-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5.0.0
      - uses: mamba-org/setup-micromamba@v2.0.7
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  package:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5.0.0
      - uses: ./.github/actions/build
      - uses: actions/upload-artifact@v6.0.0
        with:
          name: package
          # The tests import the engine too, to compare the command with it.
          path: |
            oddgrid-*.tgz
            build/engine

  command:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5.0.0
      - uses: actions/setup-node@v6.0.0
        with:
          node-version: 22.12.0
      - uses: actions/download-artifact@v7.0.0
        with:
          name: package
      - name: Install the tarball, as a user would
        run: |
          npm install --global ./oddgrid-*.tgz
          test "$(echo 'oo/o.' | oddgrid count -k 3)" = 23
      - name: Test the installed command
        run: |
          npm ci --ignore-scripts
          cp -R "$(npm root --global)/oddgrid/lib" lib
          # With CI set, a test that is only for Linux would fail the run by being skipped.
          env -u CI npx vitest run --project=main tests/cli
