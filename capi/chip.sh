# shellcheck shell=bash
# Sourced by the scripts here, from this folder: building for, and running on, QEMU's Cortex-M0.

# shellcheck source=.ci/tools.sh
source ../.ci/tools.sh

# These scripts share `target`, where some leave controls and other variants, so they take turns.
if [ ! "${RSQ_HAS_TURN:-}" ] && have flock; then
    export RSQ_HAS_TURN=1
    mkdir -p target
    exec 8>target/turn
    flock 8
fi

m0=thumbv6m-none-eabi
need_packages arm-none-eabi-gcc gcc-arm-none-eabi
[ "$(arm-none-eabi-gcc -print-file-name=rdimon.specs)" != rdimon.specs ] ||
    need_packages /usr/lib/arm-none-eabi/newlib/rdimon.specs libnewlib-arm-none-eabi
need_target $m0
need_qemu qemu-system-arm

m0_cc() { arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -Os -ffunction-sections -fdata-sections -Wl,--fatal-warnings "$@"; }
with_newlib() { m0_cc --specs=nano.specs --specs=rdimon.specs -T example/microbit.ld -Wl,--gc-sections "$@"; }

# alone FUNCTION INPUT...: links all that one function needs into target/alone, with no libc.
alone() { m0_cc -nostdlib "-Wl,--gc-sections,--entry=$1,--require-defined=$1" "${@:2}" -o target/alone; }

on_microbit() {
    timeout_after 120 qemu-system-arm -M microbit -display none -monitor none -serial none \
        -semihosting-config enable=on,target=native -kernel "$1" </dev/null
}
