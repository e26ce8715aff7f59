#!/usr/bin/env bash
# Makes sure that there is a Chromium for the browser tests: the system's, or else Playwright's own.
set -euo pipefail

[ -n "${CHROMIUM:-}" ] && exit 0
for name in chromium chromium-browser google-chrome; do
  command -v "$name" >/dev/null && exit 0
done

# Ubuntu's package is only a pointer to a snap, so this is for Debian itself.
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  echo "Installing Debian's chromium for the browser tests"
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install -y chromium >/dev/null
else
  node_modules/.bin/playwright install chromium
fi
