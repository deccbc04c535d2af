# shellcheck shell=bash
# Installs missing tools, each in one way: from Cargo into .tools/, from npm into node_modules/, or, after asking,
# from the system's packages. Rust and Node.js are prerequisites.

export PATH="$PWD/.tools/bin:$PATH"

MIN_RUST_VERSION=1.100
MIN_NODE_VERSION=26
TRUNK_VERSION=0.22.1
LEPTOSFMT_VERSION=0.1.33

has_command() {
  command -v "$1" >/dev/null
}

exit_missing() {
  echo "dev: please install $1" >&2
  exit 1
}

# get_version COMMAND: prints nothing if COMMAND is missing.
get_version() {
  "$1" --version 2>/dev/null | grep -Eo '[0-9][0-9.]*' | head -n 1 || true
}

# has_min_version COMMAND MIN_VERSION
has_min_version() {
  local version
  version="$(get_version "$1")"
  [[ -n "$version" && "$(printf '%s\n' "$version" "$2" | sort -V | head -n 1)" == "$2" ]]
}

# require_cargo_tool COMMAND CRATE VERSION [CARGO_ARGUMENT...]: a copy outside .tools/ does not count.
require_cargo_tool() {
  [[ "$(get_version ".tools/bin/$1")" == "$3" ]] ||
    cargo install --locked --root .tools --force "$2@$3" --bin "$1" "${@:4}" ||
    exit_missing "$2 $3 into .tools/"
}

# install_system_package PACKAGE: asks first. Without a terminal it proceeds only as root.
install_system_package() {
  has_command apt-get || return 1
  local answer=
  local install=(sh -c 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"' sh)
  [[ "$(id -u)" == 0 ]] || install=(sudo "${install[@]}")
  if [[ -t 0 ]]; then
    read -r -p "dev: install $1 with apt-get? [y/N] " answer
  elif [[ "$(id -u)" == 0 ]]; then
    answer=y
  fi
  [[ "$answer" == [yY]* ]] && "${install[@]}" "$1"
}

require_rust() {
  has_min_version rustc "$MIN_RUST_VERSION" || exit_missing "Rust $MIN_RUST_VERSION or later (https://rustup.rs)"
}

require_npm_packages() {
  { has_min_version node "$MIN_NODE_VERSION" && has_command npm; } ||
    exit_missing "Node.js $MIN_NODE_VERSION or later, with npm (https://nodejs.org)"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund
}

require_trunk() {
  require_cargo_tool trunk trunk "$TRUNK_VERSION" --debug
}

# The command-line tool must match the library exactly.
require_wasm_bindgen() {
  local version package options=(--config profile.release.opt-level=0)
  version="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
  # It runs on every change, so the crates that do its work are optimised.
  for package in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    options+=(--config "profile.release.package.$package.opt-level=1")
  done
  require_cargo_tool wasm-bindgen wasm-bindgen-cli "$version" "${options[@]}"
}

require_build_tools() {
  require_rust
  require_npm_packages
  [[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]] || rustup target add wasm32-unknown-unknown ||
    exit_missing "Rust's wasm32-unknown-unknown target"
  require_trunk
  require_wasm_bindgen
}

require_shellcheck() {
  has_command shellcheck || install_system_package shellcheck || exit_missing ShellCheck
}

require_lint_tools() {
  require_shellcheck
  require_rust
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    exit_missing "clippy and rustfmt"
  require_cargo_tool leptosfmt leptosfmt "$LEPTOSFMT_VERSION" --debug
}

# Exports CHROMIUM, the path of the browser for tests and benchmarks.
require_chromium() {
  [[ -z "${CHROMIUM:-}" ]] || return 0
  has_command chromium || install_system_package chromium ||
    exit_missing "Chromium, or set CHROMIUM to the path of Chromium or Chrome"
  CHROMIUM="$(command -v chromium)"
  export CHROMIUM
}
