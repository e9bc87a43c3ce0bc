# shellcheck shell=bash
# Sourced by `build` and `package`: what a target's name means. It is one of Rust's, or else one of the
# two here, for chips that Rust has no ready-made `core` for.

# shellcheck disable=SC2034
describe_target() {
    rust_target=$1 chip_flags='' is_elf=true
    case $1 in
    avr-atmega328p) rust_target=avr-none chip_flags=-Ctarget-cpu=atmega328p ;;
    riscv32ec-unknown-none-elf) rust_target=riscv32e-unknown-none-elf chip_flags=-Ctarget-feature=+c ;;
    *-apple-* | *-windows-* | *-uefi | *-cygwin | *-aix | nvptx* | wasm*) is_elf=false ;;
    esac
}
