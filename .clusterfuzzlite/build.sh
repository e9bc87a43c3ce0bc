#!/usr/bin/env bash
# For ClusterFuzzLite and OSS-Fuzz: puts every target in $OUT, with its seeds, flags and dictionary.
# Each comes twice, the second time with `tables`. Run from the project's root, on nightly Rust.
set -euo pipefail

# The two builds share what they can, above all libFuzzer.
export CARGO_BUILD_BUILD_DIR=fuzz/target/parts-oss
for features in '' tables; do
    build=fuzz/target/oss${features:+-$features}
    if [ "${SANITIZER:-}" = coverage ]; then
        # Here OSS-Fuzz's wrapper around cargo would drop every argument of `cargo fuzz build`. All that
        # coverage needs is in RUSTFLAGS already. The tests' profile optimises only a little.
        cargo build --package rubik-square-fuzz --bins --profile test --target "$(rustc --print host-tuple)" \
            --features "$features" --target-dir "$build"
        profile=debug
    else
        cargo fuzz build -O --debug-assertions --features "$features" --target-dir "$build"
        profile=release
    fi
    for target in $(basename -s .rs fuzz/fuzz_targets/*.rs); do
        [ "$target/$features" != large/ ] || continue
        name=$OUT/$target${features:+_$features}
        cp "$build"/*/$profile/"$target" "$name"
        zip -qj "${name}_seed_corpus.zip" "fuzz/seeds/$target"/*
        awk -v target="$target" '$1 == "*" || $1 == target { for (n = 2; n <= NF; n++) print substr($n, 2) }' fuzz/flags.txt |
            awk -F= '{ value[$1] = $2 } END { print "[libfuzzer]"; for (flag in value) print flag " = " value[flag] }' |
            sed 's|fuzz/||' >"$name.options"
    done
done
cp fuzz/parse.dict "$OUT"
