#!/usr/bin/env bash
# Installs those of these browsers that the tests cannot find, where it can.
# usage: browsers.sh [chromium] [firefox] [webkit]
set -euo pipefail
cd "$(dirname "$0")/.."

# Whether tests/support/browser.js has found all of these.
found() {
  node --input-type=module -e 'import { paths } from "./tests/support/browser.js";
    process.exit(process.argv.slice(1).every((name) => paths[name]) ? 0 : 1)' "$@"
}

is_root() { [ "$(id -u)" = 0 ]; }

# Ubuntu's Chromium and Firefox are only pointers to snaps, so this is for Debian itself.
has_packages() { is_root && grep -qs '^ID=debian' /etc/os-release; }

install() {
  echo "Installing for the browser tests: $*"
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install -y "$@" >/dev/null
}

install_playwrights() {
  if is_root; then
    node_modules/.bin/playwright install --with-deps chromium
  else
    node_modules/.bin/playwright install chromium
    node -e 'require("@playwright/test").chromium.launch().then((it) => it.close())' || {
      echo "Chromium does not start. For its libraries, run: npx playwright install-deps chromium" >&2
      exit 1
    }
  fi
}

for browser; do
  if has_packages; then
    case $browser in
    chromium) found shell || install chromium chromium-headless-shell ;;
    firefox) found firefox xvfb xdotool || install firefox-esr xvfb xdotool ;;
    webkit) found webkit xvfb || install webkit2gtk-driver gstreamer1.0-plugins-good xvfb ;;
    esac
  elif [ "$browser" = chromium ]; then
    found chromium || install_playwrights
  fi
done
