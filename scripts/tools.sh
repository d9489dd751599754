# Sourced by the other scripts. Each `need_*` uses what is installed and fetches what is not.

TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
TOOLS=${WAKKA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/wakka}
PATH=$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
export PATH

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# from_conda PACKAGE PROGRAM: quick where micromamba is installed; fails quietly where it is not.
from_conda() {
  has micromamba || return 1
  say "Fetching $2 from conda-forge into $TOOLS"
  micromamba create -q -y -p "$TOOLS/conda/$2" --override-channels -c conda-forge "$1" >&2 || return 1
  mkdir -p "$TOOLS/bin"
  ln -sf "$TOOLS/conda/$2/bin/$2" "$TOOLS/bin/$2"
}

# from_cargo CRATE VERSION: a lock file may name a crate that is gone, so try without it too.
from_cargo() {
  say "Building $1 $2 into $TOOLS (a few minutes, once)"
  cargo install "$1" --version "$2" --root "$TOOLS" --force --locked ||
    cargo install "$1" --version "$2" --root "$TOOLS" --force
}

# from_system WHAT PACKAGES...: system packages need root, so others are told the command.
from_system() {
  what=$1
  shift
  has apt-get || fail "$what is missing. Install it with your package manager (on Debian: $*)."
  if [ "$(id -u)" = 0 ]; then
    as_root=
  elif sudo -n true 2>/dev/null; then
    as_root="sudo -n"
  else
    fail "$what is missing and installing it needs root. Run: sudo apt-get install $*"
  fi
  say "Installing $*"
  $as_root apt-get -qq -o DPkg::Lock::Timeout=300 update
  $as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "$@" >/dev/null
}

need_rust() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  has cc || from_system "A C linker" build-essential
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] && return
  say "Adding Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown ||
    fail "Rust's WebAssembly target is missing. Run: rustup target add wasm32-unknown-unknown"
}

need_trunk() {
  has trunk || from_conda "trunk=$TRUNK_VERSION" trunk || from_cargo trunk "$TRUNK_VERSION"
}

need_bindgen() {
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ] ||
    from_cargo wasm-bindgen-cli "$BINDGEN_VERSION"
}

need_wasm_opt() {
  # Older ones, such as Debian 12's, cannot read what today's Rust writes.
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 116 ] || from_conda binaryen wasm-opt || from_cargo wasm-opt 0.116.1
}

# Sets ESBUILD. A release builds without it too, so this fails quietly.
need_esbuild() {
  version=$(sed -n 's/.*"esbuild": "\(.*\)".*/\1/p' package.json)
  for ESBUILD in "$PWD/node_modules/.bin/esbuild" "$TOOLS/npm/node_modules/.bin/esbuild" "$TOOLS/bin/esbuild"; do
    [ -x "$ESBUILD" ] && return
  done
  if has npm; then
    say "Fetching esbuild into $TOOLS"
    ESBUILD=$TOOLS/npm/node_modules/.bin/esbuild
    npm install --silent --prefix "$TOOLS/npm" "esbuild@$version" >&2 && return
  fi
  ESBUILD=$TOOLS/bin/esbuild
  from_conda esbuild esbuild && return
  ESBUILD=
  return 1
}

need_build_tools() {
  need_rust
  need_trunk
  need_bindgen
  need_wasm_opt
  if [ -d "$TOOLS/bin" ]; then
    say "To run trunk yourself: export PATH=\"$TOOLS/bin:\$PATH\""
  fi
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy"
  rustup component add rustfmt clippy || fail "Run: rustup component add rustfmt clippy"
}

need_npm_packages() {
  has npm || from_system "Node.js" nodejs npm
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the npm packages into node_modules"
  npm ci --no-audit --no-fund
}

find_chromium() {
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
    command -v "$name" 2>/dev/null && return
  done
}

need_browsers() {
  if ! find_chromium >/dev/null || ! has "${CHROMEDRIVER:-chromedriver}"; then
    from_system "Chromium or its driver" chromium chromium-driver
  fi
  has firefox-esr || has firefox || from_system Firefox firefox-esr
  CHROMIUM=$(find_chromium)
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMIUM CHROMEDRIVER
}
