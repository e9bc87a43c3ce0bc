# Fuzzes each pull request. Each night it fuzzes for longer, prunes the corpus that this grows, and
# measures its coverage. The corpus and the reports are kept as the workflow's artifacts.
# The targets are those of .clusterfuzzlite/targets.txt, and they share `fuzz-seconds` equally.
name: ClusterFuzzLite

on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"

permissions: read-all

jobs:
  fuzz:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      # The nightly modes share one corpus.
      max-parallel: 1
      matrix:
        mode: ${{ fromJSON(github.event_name == 'schedule' && '["batch", "prune", "coverage"]' || '["code-change"]') }}
    env:
      FUZZ_SANITIZER: ${{ matrix.mode == 'coverage' && 'coverage' || 'address' }}
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: rust
          sanitizer: ${{ env.FUZZ_SANITIZER }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        env:
          # The runner would pass over a hang, and this version of the action has no input for that.
          REPORT_TIMEOUTS: "true"
        with:
          language: rust
          sanitizer: ${{ env.FUZZ_SANITIZER }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: ${{ matrix.mode }}
          fuzz-seconds: ${{ matrix.mode == 'batch' && 3600 || 600 }}
          parallel-fuzzing: true
