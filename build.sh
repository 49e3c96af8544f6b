#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
source www/build/tools.sh

USAGE="usage: ./build.sh [serve | test | cross-browser | lint | bench]
  (nothing)      build the site into dist/ and the npm package into pkg/
  serve          build, then serve dist/ on this machine
  test           run the tests in Rust, Node and Chromium
  cross-browser  run the main flows in Firefox and WebKit; needs Linux
  lint           run rustfmt, clippy, biome and the type checker
  bench          time the solver against its baselines, natively and in Chromium"

WASM_FLAGS=(--locked --target "$WASM_TARGET" --no-default-features)
# The builds beside the library's own, which is index.html's. Each is a feature and an example.
OTHER_WASMS=(play web rooms)

# Panic messages hold paths, which should not be this machine's. Cargo's encoded form allows spaces in them.
compile_wasm() {
  CARGO_ENCODED_RUSTFLAGS="-Ctarget-feature=+simd128"$'\x1f'"--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=" \
    cargo rustc "${WASM_FLAGS[@]}" --profile wasm "$@"
}

build() {
  need_rust
  # A first build has three things to wait for, and none needs another.
  (need_npm_tools) &
  local npm_tools=$!
  need_bindgen &
  local bindgen=$!
  compile_wasm --lib --features solve-page --crate-type cdylib
  for name in "${OTHER_WASMS[@]}"; do compile_wasm --example "$name" --features "$name"; done
  wait "$npm_tools"
  wait "$bindgen"
  need_npm_tools
  local built="${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm"
  "$BINDGEN" "$built/lights_out.wasm" www/generated
  for name in "${OTHER_WASMS[@]}"; do "$BINDGEN" "$built/examples/$name.wasm" "www/generated/$name"; done
  node www/build/generate.js
  node www/build/bundle.js
  tsc -p www/build/package-types.json
}

# A browser test spends about half its time waiting for frames, so two files run for each core.
# A file that hangs fails by name after ten minutes.
test_in_node() {
  node --test --test-concurrency="$(node -p '2 * os.availableParallelism()')" --test-timeout=600000 --test-reporter=spec "$@"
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
    want_chromium_shell
    cargo test --locked
    test_in_node tests/{browser,package,unit}/*.test.js
    ;;
  cross-browser)
    build
    need_chromium
    need_firefox
    need_webkit
    test_in_node tests/cross-browser/*.test.js
    ;;
  lint)
    build
    for crate in . fuzz www/build/bindgen; do cargo fmt --check --manifest-path "$crate/Cargo.toml"; done
    cargo clippy --locked --manifest-path www/build/bindgen/Cargo.toml --target-dir "$CACHE/bindgen" -- -D warnings
    cargo clippy --locked --all-targets -- -D warnings
    for features in play solve-page,rooms; do cargo clippy "${WASM_FLAGS[@]}" --lib --features "$features" -- -D warnings; done
    cargo clippy --locked --manifest-path fuzz/Cargo.toml --no-default-features --target-dir "${CARGO_TARGET_DIR:-target}" -- -D warnings
    biome ci --error-on-warnings
    tsc --strict
    ;;
  bench)
    build
    need_chromium
    cargo bench --locked --bench solver
    node benches/wasm.js
    node benches/designer.js
    node benches/link.js
    ;;
  -h | --help | help) echo "$USAGE" ;;
  *) fail "unknown command '$1'"$'\n'"$USAGE" ;;
esac
