#!/usr/bin/env bash
# Makes sure that there is a Chromium for the browser tests: the system's, or else Playwright's own.
set -euo pipefail

has() { command -v "$1" >/dev/null; }

if [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell; then exit 0; fi

# Ubuntu's package is only a pointer to a snap, so this is for Debian itself.
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  echo "Installing Debian's Chromium for the browser tests"
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install -y chromium chromium-headless-shell >/dev/null
elif ! has chromium && ! has chromium-browser && ! has google-chrome; then
  node_modules/.bin/playwright install chromium
fi
