# shellcheck shell=bash
# Finds the tools that build.sh needs, and fetches the missing ones into a user cache folder.

CACHE="${LIGHTS_OUT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lights-out}"
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

has_wasm_target() { has cargo && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]; }

use_conda_rust() {
  local prefix="$CACHE/rust-$CONDA_RUST"
  if [ ! -d "$prefix/lib/rustlib/$WASM_TARGET" ]; then
    has micromamba || return 1
    echo "Installing Rust $CONDA_RUST with the wasm target into $prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" || return 1
  fi
  export PATH="$prefix/bin:$PATH"
}

need_rust() {
  if [ "${LIGHTS_OUT_TOOLCHAIN:-}" != conda ]; then
    has_wasm_target && return
    has rustup && rustup target add "$WASM_TARGET" && has_wasm_target && return
  fi
  use_conda_rust && has_wasm_target && return
  fail "Rust with the $WASM_TARGET target is missing and could not be installed. Install rustup and run" \
    "'rustup target add $WASM_TARGET', or install micromamba, and try again."
}

# Built in the cache, so that every clone shares it.
BINDGEN="$CACHE/bindgen/debug/bindgen"

need_bindgen() {
  cargo build -q --locked --manifest-path www/build/bindgen/Cargo.toml --target-dir "$CACHE/bindgen" ||
    fail "could not build www/build/bindgen."
}

need_npm_tools() {
  if ! has node || ! has npm || [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
    fail "Node 20 or later, with npm, is needed. Install it and try again."
  fi
  export PATH="$PWD/node_modules/.bin:$PATH"
  # npm fills a real node_modules itself when it installs this package from git.
  [ ! -L node_modules ] && [ -d node_modules/esbuild ] && return
  local folder
  folder="$CACHE/npm-$(cksum <package-lock.json | cut -d' ' -f1)"
  if [ ! -f "$folder/installed" ]; then
    echo "Installing the npm tools into $folder"
    mkdir -p "$folder"
    cp package.json package-lock.json "$folder"
    (cd "$folder" && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error --dry-run=false && touch installed) ||
      fail "could not install the npm tools."
  fi
  [ -L node_modules ] || [ ! -e node_modules ] || fail "node_modules is incomplete. Delete it and try again."
  ln -sfn "$folder/node_modules" node_modules
}

# Each is a name on PATH, or a full path.
first_found() {
  for name in "$@"; do command -v "$name" && return; done
  return 0
}

debian_install() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  echo "Installing Debian's $*" >&2
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"; } >/dev/null
}

MAC_CHROMIUMS=(
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  "/Applications/Chromium.app/Contents/MacOS/Chromium"
)

need_chromium() {
  CHROMIUM="${CHROMIUM:-$(first_found chromium chromium-browser google-chrome "${MAC_CHROMIUMS[@]}")}"
  if [ -z "$CHROMIUM" ] && debian_install chromium; then CHROMIUM=$(command -v chromium); fi
  if [ -z "$CHROMIUM" ]; then
    export PLAYWRIGHT_BROWSERS_PATH="$CACHE/browsers"
    playwright-core install --no-shell chromium || fail "Chromium is needed. Install it, or set CHROMIUM to its path."
    CHROMIUM=$(node -p 'require("playwright-core").chromium.executablePath()')
  fi
  export CHROMIUM
}

# Debian packages Chromium's headless shell beside the browser. Without it the tests are the same, but slower.
want_chromium_shell() {
  local shell="$CHROMIUM-headless-shell"
  if [ "$CHROMIUM" = /usr/bin/chromium ] && ! has "$shell"; then debian_install chromium-headless-shell || true; fi
  CHROMIUM_SHELL="${CHROMIUM_SHELL:-$(first_found "$shell")}"
  export CHROMIUM_SHELL
}

need_firefox() {
  FIREFOX="${FIREFOX:-$(first_found firefox-esr firefox)}"
  if [ -z "$FIREFOX" ] && debian_install firefox-esr; then FIREFOX=$(command -v firefox-esr); fi
  # Playwright's Firefox is a fork that only Playwright drives; Puppeteer's installer fetches Mozilla's own.
  if [ -z "$FIREFOX" ]; then
    FIREFOX=$(browsers install firefox@stable --path "$CACHE/browsers" --format '{{path}}') ||
      fail "Firefox is needed. Install it, or set FIREFOX to its path."
  fi
  export FIREFOX
}

# WebKitGTK has no headless mode, so it runs on a virtual display.
need_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || debian_install webkit2gtk-driver xvfb xauth ||
    fail "WebKit's driver is needed. On Debian or Ubuntu, install webkit2gtk-driver, xvfb and xauth."
}
