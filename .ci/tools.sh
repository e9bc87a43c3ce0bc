# shellcheck shell=bash
# Sourced by the project's scripts. Each `need_*` uses what is installed and otherwise sets it up,
# in the cache folder where it can, or stops with a message that says what to install.

TOOLS=${RUBIK_SQUARE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rubik-square}
PATH=$PATH:$TOOLS/bin
# The scripts look for what they build in each crate's own `target` folder.
unset CARGO_TARGET_DIR

have() { command -v "$1" >/dev/null; }
say() { echo "$*" >&2; }
die() { say "error: $*"; exit 1; }

# Ends a check whose tool cannot be had on this machine. The summary of a full run says so.
CANNOT_RUN=77
cannot_run() { say "WARNING: THIS CHECK DID NOT RUN: $*"; exit $CANNOT_RUN; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; return; fi
    say "this needs root, so it runs: sudo $*"
    sudo "$@"
}

# Two checks may run at once, but two installers may not. Each looks again once it has its turn.
exclusively() {
    if [ "${installing:-}" ] || ! have flock; then "$@"; return; fi
    mkdir -p "$TOOLS"
    local installing=1
    { flock 9; "$@" 9>&-; } 9>"$TOOLS/lock"
}

# need_packages COMMAND_OR_ABSOLUTE_PATH DEBIAN_PACKAGE...
need_packages() {
    have "$1" || [[ $1 == /* && -e $1 ]] && return
    have apt-get || die "$1 is missing; install your system's equivalent of: ${*:2}"
    exclusively install_packages "${@:2}"
}

update_package_lists() {
    [ -z "$(find "$TOOLS/lists-updated" -mmin -30 2>/dev/null)" ] || return 0
    as_root apt-get update -qq >&2
    mkdir -p "$TOOLS" && touch "$TOOLS/lists-updated"
}

install_packages() {
    say "installing $*"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# need_crate COMMAND, for a command installed by the crate of the same name.
need_crate() {
    have "$1" && return
    say "installing $1"
    cargo install --quiet --locked --debug --root "$TOOLS" "$1" >&2
}

# need_crate_version CRATE VERSION: puts that release's command first on the PATH.
need_crate_version() {
    PATH=$TOOLS/$1-$2/bin:$PATH
    [ -x "$TOOLS/$1-$2/bin/$1" ] && return
    say "installing $1 $2"
    # These tools run for less time than optimising them would take, whatever their own profiles say.
    cargo install --quiet --locked --debug --root "$TOOLS/$1-$2" "$1@$2" \
        --config profile.dev.debug=false --config 'profile.dev.package."*".opt-level=0' \
        --config 'profile.dev.package."*".debug-assertions=false' \
        --config 'profile.dev.package."*".overflow-checks=false' >&2
}

# need_conda FOLDER PACKAGE...: installs conda-forge's packages into $TOOLS/FOLDER.
need_conda() { [ -e "$TOOLS/$1/.complete" ] || exclusively install_conda "$@"; }

install_conda() {
    [ -e "$TOOLS/$1/.complete" ] && return
    have micromamba || die "install micromamba, to get this from conda-forge: ${*:2}"
    say "installing ${*:2}"
    rm -rf "${TOOLS:?}/$1"
    micromamba create -y -q -p "$TOOLS/$1" -c conda-forge "${@:2}" >&2
    touch "$TOOLS/$1/.complete"
}

try_rustup() { have rustup && exclusively timeout_after 120 rustup "$@" >/dev/null 2>&1; }
rust_version() { rustc --version | cut -d' ' -f2; }
# macOS has no `timeout`.
timeout_after() { if have timeout; then timeout "$@"; else shift; "$@"; fi; }

# Where rustup cannot download: switches to a private copy of the toolchain that has the source of `core`.
use_private_toolchain() {
    local version sysroot copy
    version=$(rust_version)
    sysroot=$(rustc --print sysroot)
    copy=$TOOLS/rust-$version
    if [ ! -e "$copy/lib/rustlib/src/rust" ]; then
        need_conda "rust-src-$version" "rust-src=$version"
        mkdir -p "$copy"
        cp -a "$sysroot/bin" "$sysroot/lib" "$copy"
        ln -s "$TOOLS/rust-src-$version/lib/rustlib/src" "$copy/lib/rustlib/src"
    fi
    export PATH=$copy/bin:$PATH
}

need_rust_source() { exclusively install_rust_source; }

install_rust_source() {
    [ -e "$(rustc --print sysroot)/lib/rustlib/src/rust" ] ||
        try_rustup component add rust-src || use_private_toolchain
}

has_target() { compgen -G "$(rustc --print target-libdir --target "$1")/libcore-*.rlib" >/dev/null; }

need_target() { has_target "$1" || exclusively install_target "$1"; }

install_target() {
    has_target "$1" && return
    try_rustup target add "$1" && has_target "$1" && return
    # The npm package needs all of `std`.
    if [ "$1" = wasm32-unknown-unknown ]; then install_std "$1"; return; fi
    use_private_toolchain
    has_target "$1" && return
    say "building core for $1"
    local crate libdir
    crate=$(mktemp -d)
    libdir=$(rustc --print target-libdir --target "$1")
    printf '[package]\nname = "empty"\nedition = "2021"\n[lib]\npath = "lib.rs"\n' >"$crate/Cargo.toml"
    echo '#![no_std]' >"$crate/lib.rs"
    RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes cargo build -q --release -Zbuild-std=core \
        --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target" --target "$1" >&2
    mkdir -p "$libdir"
    cp "$crate/target/$1"/release/deps/lib{compiler_builtins,core}-*.{rmeta,rlib} "$libdir"
    rm -rf "$crate"
}

# need_qemu COMMAND. Debian's packages are unpacked, not installed: that leaves the system's own
# QEMU tools alone, whatever their version.
need_qemu() {
    have "$1" && return
    local root=$TOOLS/qemu
    [ -e "$root/.complete" ] || exclusively unpack_qemu "$1" "$root"
    local libraries=("$root"/usr/lib/*-linux-gnu "$root"/lib/*-linux-gnu)
    export PATH=$PATH:$root/usr/bin
    LD_LIBRARY_PATH=$(IFS=:; echo "${libraries[*]}")${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    export LD_LIBRARY_PATH
    have "$1" || die "Debian's packages did not supply $1; install it"
}

unpack_qemu() {
    local root=$2
    [ -e "$root/.complete" ] && return
    have apt-get || die "$1 is missing; install QEMU"
    say "unpacking QEMU into $root"
    local packages=(qemu-system-arm qemu-system-misc) missing deb
    # Without root, ask for it only if there are no package lists at all.
    if [ "$(id -u)" = 0 ] || ! apt-cache show qemu-system-arm >/dev/null 2>&1; then
        update_package_lists
    fi
    # Newer releases have RISC-V in a package of its own.
    if apt-cache depends qemu-system-misc | grep qemu-system-riscv >/dev/null; then packages+=(qemu-system-riscv); fi
    missing=$(apt-get -s install --no-install-recommends "${packages[@]}" | awk '/^Inst/ { print $2 }')
    mkdir -p "$root/debs"
    (cd "$root/debs" && xargs apt-get download -qq <<<"$missing" >&2)
    for deb in "$root"/debs/*.deb; do dpkg -x "$deb" "$root"; done
    rm -rf "$root/debs"
    touch "$root/.complete"
}

# After this, `cargo run` and `cargo test` work with `--target aarch64-unknown-linux-gnu`.
need_aarch64() {
    local target=aarch64-unknown-linux-gnu
    [ "$(rustc --print host-tuple)" != $target ] || return 0
    need_packages qemu-aarch64 qemu-user
    need_packages aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    need_packages /usr/aarch64-linux-gnu/lib/crt1.o libc6-dev-arm64-cross
    has_target $target || try_rustup target add $target || true
    has_target $target || exclusively install_std $target
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
}

# Where rustup cannot download: links conda-forge's `std` for a target into the private toolchain.
install_std() {
    local folder
    folder=rust-std-$1-$(rust_version)
    need_conda "$folder" "rust-std-$1=$(rust_version)"
    use_private_toolchain
    has_target "$1" || ln -s "$TOOLS/$folder/lib/rustlib/$1" "$(rustc --print sysroot)/lib/rustlib/$1"
}

need_avr() {
    need_packages avr-gcc gcc-avr avr-libc
    [ "$(avr-gcc -mmcu=atmega328p -print-file-name=libc.a)" != libc.a ] ||
        need_packages /usr/lib/avr/include/stdio.h avr-libc
    need_packages simavr simavr
}

# need_python_packages FOLDER REQUIREMENT...: installs PyPI's packages into $TOOLS/FOLDER.
need_python_packages() {
    [ "$(cat "$TOOLS/$1/.complete" 2>/dev/null)" != "${*:2}" ] || return 0
    need_packages python3 python3
    python3 -c 'import ensurepip' 2>/dev/null || exclusively install_packages python3-venv
    python3 -m venv "$TOOLS/$1"
    "$TOOLS/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}" >&2
    echo "${*:2}" >"$TOOLS/$1/.complete"
}

need_python_linters() {
    need_python_packages python ruff==0.14.0 mypy==1.18.2
    PATH=$TOOLS/python/bin:$PATH
}
