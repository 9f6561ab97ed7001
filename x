#!/bin/sh
# ./x run | test | dev | bench | dist | try-install | fuzz. The work is done in crates/tools/xtask and in the binary's build script.
set -e
cd "$(dirname "$0")"
command -v cargo >/dev/null || { echo "x: Rust is missing: install it from https://rustup.rs" >&2; exit 1; }
if [ "${1:-}" = run ]; then
  shift
  [ -e target/release/asobiba ] || echo "The first build installs what it lacks and takes a few minutes." >&2
  exec cargo run --locked --release -- serve "$@"
fi
exec cargo run --quiet --locked --package x -- "$@"
