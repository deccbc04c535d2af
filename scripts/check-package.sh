#!/bin/sh
# Builds and runs the solver's example outside this checkout: from its package, and from git.
set -eu
checkout="$PWD"
temporary_directory="$(mktemp -d)"
trap 'rm -rf "$temporary_directory"' EXIT

cargo package --quiet --locked --allow-dirty --no-verify --package nim-solver --target-dir "$temporary_directory/target"
mkdir -p "$temporary_directory/unpacked" "$temporary_directory/consumer/src"
tar -xzf "$temporary_directory"/target/package/nim-solver-*.crate -C "$temporary_directory/unpacked" --strip-components 1
cp solver/examples/advise.rs "$temporary_directory/consumer/src/main.rs"

cd "$temporary_directory/consumer"
for source in 'path = "../unpacked"' "git = \"file://$checkout\", rev = \"$(git -C "$checkout" rev-parse HEAD)\""; do
  printf '[package]\nname = "consumer"\nedition = "2024"\n[dependencies]\nnim-solver = { %s }\n' "$source" >Cargo.toml
  cargo run --quiet -- 1 2 4 5 | grep -qF 'leave [1, 0, 4, 5]'
  echo "nim-solver works with $source"
done
