#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
source www/build/tools.sh

USAGE="usage: ./build.sh [serve | test | lint | bench]
  (nothing)  build the site into dist/ and the npm package into pkg/
  serve      build, then serve dist/ on this machine
  test       run every test: Rust, Node, Chromium and Firefox
  lint       run rustfmt, clippy, biome and the type checker
  bench      time the solver against its baselines, natively and in Chromium"

WASM_FLAGS=(--lib --target "$WASM_TARGET" --no-default-features --features web)

build() {
  need_npm_tools
  need_rust
  need_wasm_bindgen
  RUSTFLAGS=-Ctarget-feature=+simd128 cargo rustc --locked "${WASM_FLAGS[@]}" --crate-type cdylib --profile wasm
  wasm-bindgen "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm/lights_out.wasm" \
    --target web --omit-default-module-path --out-dir www/generated --out-name wasm
  node www/build/bundle.js
  tsc -p www/build/package-types.json
  cp www/generated/wasm.d.ts pkg/types/generated/
}

case "${1:-build}" in
  build) build ;;
  serve)
    build
    exec node www/build/serve.js
    ;;
  test)
    build
    need_chromium
    need_firefox
    cargo test --locked
    node --test --test-concurrency=1 --test-reporter=spec tests/browser/*.test.js tests/package/*.test.js
    ;;
  lint)
    build
    cargo fmt --check
    cargo clippy --locked --all-targets -- -D warnings
    cargo clippy --locked "${WASM_FLAGS[@]}" -- -D warnings
    biome ci --error-on-warnings
    tsc --strict
    ;;
  bench)
    build
    need_chromium
    cargo bench --locked --bench solver
    node benches/wasm.js
    ;;
  -h | --help | help) echo "$USAGE" ;;
  *) fail "unknown command '$1'"$'\n'"$USAGE" ;;
esac
