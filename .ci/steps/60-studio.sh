#!/usr/bin/env bash
# Checks the Studio's JavaScript, then drives the packaged service with it in Chromium.
source .ci/lib.sh

command -v chromium >/dev/null || apt_install chromium
npm_install e2e/studio
cd e2e/studio
npm run --silent lint
npm run --silent types
npm test
