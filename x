#!/bin/sh
# The project's tasks: run ./x for a list. Their code is in crates/tools/xtask.
set -e
cd "$(dirname "$0")"
command -v cargo >/dev/null || { echo "x: Rust is missing: install it from https://rustup.rs" >&2; exit 1; }
if [ "${1:-}" = run ]; then
  shift
  # Cargo hides a build script's output, so the site's build reports its progress on descriptor 9.
  ASOBIBA_PROGRESS_FD=9 cargo build --locked --release 9>&2
  exec cargo run --quiet --locked --release -- serve "$@"
fi
exec cargo run --quiet --locked --package x -- "$@"
