# shellcheck shell=bash
# Sourced by the scripts that build and package, once they have set `capi` to this folder.

# shellcheck disable=SC2034,SC2154
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$capi/Cargo.toml")

# rust_tool COMMAND...: rustup's toolchains come with a linker and an objcopy that know every target.
rust_tool() {
    local sysroot
    sysroot=$(rustc --print sysroot)
    # Unlike the linker, objcopy is not built to look for LLVM where a plain toolchain keeps it.
    PATH=$PATH:$sysroot/lib/rustlib/$(rustc --print host-tuple)/bin DYLD_FALLBACK_LIBRARY_PATH=$sysroot/lib \
        LD_LIBRARY_PATH=$sysroot/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} "$@"
}

# What a target's name means. It is one of Rust's, or else one of the two here, for chips that Rust has
# no ready-made `core` for.
# shellcheck disable=SC2034
describe_target() {
    rust_target=$1 chip_flags='' is_elf=true
    case $1 in
    avr-atmega328p) rust_target=avr-none chip_flags=-Ctarget-cpu=atmega328p ;;
    riscv32ec-unknown-none-elf) rust_target=riscv32e-unknown-none-elf chip_flags=-Ctarget-feature=+c ;;
    *-apple-* | *-windows-* | *-uefi | *-cygwin | *-aix | nvptx* | wasm*) is_elf=false ;;
    esac
}
