#!/usr/bin/env bash
# Installs a Firefox for the smoke test, where it can.
set -euo pipefail

[ -n "${FIREFOX:-}" ] && exit 0
for name in firefox-esr firefox; do
  command -v "$name" >/dev/null && exit 0
done

if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  echo "Installing Debian's firefox-esr for the smoke test"
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install -y firefox-esr >/dev/null
else
  echo "Firefox is not installed, so its smoke test will be skipped" >&2
fi
