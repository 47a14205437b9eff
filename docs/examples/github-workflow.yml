# Copy to .github/workflows/warpproof.yml. Set the repository variable WARPPROOF_SOURCE to where warpproof comes from,
# such as git+https://HOST/warpproof.git@COMMIT.
name: warpproof

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

jobs:
  kernels:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      WARPPROOF_SOURCE: ${{ vars.WARPPROOF_SOURCE }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install
        run: |
          pip install torch==2.13.0 --index-url https://download.pytorch.org/whl/cpu
          pip install "warpproof[triton] @ $WARPPROOF_SOURCE"

      # Lean, its library and earlier results. Each is stored under a hash of its sources, so an old cache is safe.
      - uses: actions/cache/restore@v4
        with:
          path: ~/.cache/warpproof
          key: warpproof-${{ github.sha }}
          restore-keys: warpproof-
      - run: warpproof setup
      - run: >-
          warpproof check warpproof.toml --out report/proofs
          --sarif report/warpproof.sarif --junit report/junit.xml --html report/index.html

      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: ~/.cache/warpproof
          key: warpproof-${{ github.sha }}
      - if: ${{ !cancelled() && hashFiles('report/warpproof.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: report/warpproof.sarif
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: warpproof
          path: report
