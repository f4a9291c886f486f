#!/bin/sh
# Installs Chromium for the browser tests when there is none. The names match playwright.config.ts.
set -eu

for browser in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
  if command -v "$browser" >/dev/null; then exit 0; fi
done

install='apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium'
if command -v apt-get >/dev/null; then
  if [ "$(id -u)" = 0 ]; then exec sh -c "$install"; fi
  if sudo -n true 2>/dev/null; then exec sudo sh -c "$install"; fi
fi

echo 'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium),' >&2
echo 'or set CHROMIUM to its full path.' >&2
exit 1
