# shellcheck shell=bash
# Finds or installs the tools that ./dev needs: what is installed comes first, then the ordinary way to
# install it, then conda-forge. They go in a per-user cache, so a second clone reuses them.

TOOLS=${TOWERWRIGHT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/towerwright}
WASM=wasm32-unknown-unknown
OLDEST_RUST_MINOR=95
CONDA_RUST=1.96.0
TRUNK=0.21.14
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
GGANALYSIS=0.4.2
GGANALYSIS_PYTHON=$TOOLS/gganalysis-$GGANALYSIS/bin/python

has() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  echo "./dev needs $1, and could not install it. $2" >&2
  exit 1
}

# Puts a folder of the cache first on PATH, if it was installed to the end.
cached() {
  [ -f "$TOOLS/$1/.complete" ] || return 1
  export PATH="$TOOLS/$1/bin:$PATH"
}

mark_complete() { touch "$TOOLS/$1/.complete" && cached "$1"; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$1 client
  shift
  for client in micromamba mamba conda; do
    has "$client" || continue
    echo "Installing $* from conda-forge" >&2
    rm -rf "${TOOLS:?}/$folder"
    "$client" create -q -y -p "$TOOLS/$folder" --override-channels -c conda-forge "$@" >&2 &&
      mark_complete "$folder"
    return
  done
  return 1
}

# from_cargo FOLDER ARGUMENT...
from_cargo() {
  local folder=$1
  shift
  echo "Building $1; this takes a few minutes, once" >&2
  cargo install --quiet --root "$TOOLS/$folder" "$@" && mark_complete "$folder"
}

# The system's own package manager, where that needs no password.
from_system() {
  if has brew; then
    brew install "$1"
  elif has apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
  else
    return 1
  fi
}

rust_is_ready() {
  has rustc &&
    [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST_MINOR" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] &&
    cargo clippy --version >/dev/null 2>&1 &&
    cargo fmt --version >/dev/null 2>&1
}

from_rustup() {
  has rustup && rustup target add "$WASM" && rustup component add clippy rustfmt && rust_is_ready
}

need_rust() {
  rust_is_ready || cached "rust-$CONDA_RUST" || from_rustup ||
    from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" binaryen ||
    give_up "Rust 1.$OLDEST_RUST_MINOR or later with the $WASM target" "Install it from rustup.rs, or run: rustup update"
}

need_app_tools() {
  need_rust
  need_node
  # Where conda-forge is at hand, its Trunk and wasm-opt spare a long compile.
  has trunk || cached "trunk-$TRUNK" || from_conda "trunk-$TRUNK" "trunk=$TRUNK" ||
    from_cargo "trunk-$TRUNK" trunk --version "$TRUNK" --locked ||
    give_up "Trunk" "Run: cargo install trunk --version $TRUNK --locked"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN" ] ||
    cached "wasm-bindgen-$WASM_BINDGEN" ||
    from_cargo "wasm-bindgen-$WASM_BINDGEN" wasm-bindgen-cli --version "$WASM_BINDGEN" --bin wasm-bindgen ||
    give_up "wasm-bindgen $WASM_BINDGEN" "Run: cargo install wasm-bindgen-cli --version $WASM_BINDGEN"
  wasm_opt_is_ready || cached binaryen || from_conda binaryen binaryen ||
    from_cargo binaryen wasm-opt --locked ||
    give_up "wasm-opt 116 or later" "Install Binaryen."
}

# Older ones predate wasm features that Rust now uses.
wasm_opt_is_ready() {
  has wasm-opt && [ "$(wasm-opt --version | cut -d' ' -f3)" -ge 116 ] 2>/dev/null
}

need_node() {
  { has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } ||
    cached node || from_conda node "nodejs>=22" ||
    give_up "Node.js 20 or later" "Install it from nodejs.org."
}

need_node_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_shellcheck() {
  has shellcheck || cached shellcheck || from_system shellcheck || from_conda shellcheck shellcheck ||
    give_up "ShellCheck" "Install it with your package manager."
}

# Debian and Ubuntu have no package of it, so conda-forge comes first.
need_actionlint() {
  has actionlint || cached actionlint || from_conda actionlint actionlint || from_system actionlint ||
    give_up "actionlint" "Install it with your package manager, or from conda-forge."
}

# Leaves CHROMIUM empty where Playwright's own download is to be used.
find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    # Ubuntu's chromium-browser is a stub that fails without snap.
    if "$name" --version >/dev/null 2>&1; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

# The headless shell runs the tests in half the time that the whole browser takes.
need_chromium() {
  find_chromium ||
    { has apt-get && { from_system chromium-headless-shell || from_system chromium; } && find_chromium; } ||
    npx playwright install chromium ||
    give_up "Chromium" "Install it, or set CHROMIUM to the path of Chrome."
}

find_firefox() {
  local name
  for name in "${FIREFOX:-}" firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox; do
    if "$name" --version >/dev/null 2>&1; then
      FIREFOX=$(command -v "$name")
      export FIREFOX
      return
    fi
  done
  return 1
}

need_firefox() {
  find_firefox ||
    { { cached firefox || { has apt-get && from_system firefox-esr; } || from_conda firefox firefox; } && find_firefox; } ||
    give_up "Firefox" "Install it, or set FIREFOX to its path."
  has geckodriver || cached geckodriver || from_conda geckodriver geckodriver ||
    give_up "geckodriver" "Install it with your package manager."
}

# Safari's engine, as Debian and Ubuntu package it.
need_webkit() {
  { has WebKitWebDriver || from_system webkit2gtk-driver; } && { has xvfb-run || from_system xvfb; } &&
    { has xauth || from_system xauth; } && return
  give_up "WebKitWebDriver and xvfb-run" "Install WebKitGTK's driver and Xvfb."
}

need_zip() {
  has zip || cached zip || from_system zip || from_conda zip zip ||
    give_up "zip" "Install it with your package manager."
}

need_unzip() {
  has unzip || cached unzip || from_system unzip || from_conda unzip unzip ||
    give_up "unzip" "Install it with your package manager."
}

need_gganalysis() {
  [ -f "$TOOLS/gganalysis-$GGANALYSIS/.complete" ] && return
  {
    python3 -m venv "$TOOLS/gganalysis-$GGANALYSIS" &&
      "$GGANALYSIS_PYTHON" -m pip install --quiet "GGanalysis==$GGANALYSIS" &&
      touch "$TOOLS/gganalysis-$GGANALYSIS/.complete"
  } || give_up "GGanalysis" "Install Python 3 with its venv module."
}
