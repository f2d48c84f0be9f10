name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - name: Make room for CUDA
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - run: sudo --preserve-env env "PATH=$PATH" .ci/run # buildah and debootstrap need root

  create:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-latest, flags: --cpu}
          - {os: windows-latest, flags: --gpu --card sm_86} # there is no card, so the verdict is `unproven`
          - {os: macos-latest, flags: --cpu}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install ".[test]"
      - run: python -m pytest
      - run: envsmith create ci ${{ matrix.flags }}
      - run: envsmith doctor ci
      - run: envsmith run ci -- python -c "import tensorflow"
      - run: envsmith remove ci --yes
