#!/usr/bin/env bash
# For ClusterFuzzLite and OSS-Fuzz: puts each program of targets.txt in $OUT, with its seeds, flags and
# dictionary. Run from the project's root, on nightly Rust.
set -euo pipefail

build=fuzz/target/oss
while read -r -u 3 name target features; do
    if [ "${SANITIZER:-}" = coverage ]; then
        # Here OSS-Fuzz's wrapper around cargo would drop every argument of `cargo fuzz build`. All that
        # coverage needs is in RUSTFLAGS already. The tests' profile optimises only a little.
        cargo build --package rubik-square-fuzz --profile test --target "$(rustc --print host-tuple)" \
            --features "$features" --target-dir $build --bin "$target"
        profile=debug
    else
        cargo fuzz build -O --debug-assertions --features "$features" --target-dir $build "$target"
        profile=release
    fi
    cp $build/*/$profile/"$target" "$OUT/$name"
    zip -qj "$OUT/${name}_seed_corpus.zip" "fuzz/seeds/$target"/*
    awk -v target="$target" '$1 == "*" || $1 == target { for (n = 2; n <= NF; n++) print substr($n, 2) }' fuzz/flags.txt |
        awk -F= '{ value[$1] = $2 } END { print "[libfuzzer]"; for (flag in value) print flag " = " value[flag] }' |
        sed 's|fuzz/||' >"$OUT/$name.options"
done 3< <(grep -v '^#' .clusterfuzzlite/targets.txt)
cp fuzz/parse.dict "$OUT"
