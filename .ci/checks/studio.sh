#!/usr/bin/env bash
# The studio's page: its types and style, then a designer's session in Chromium against the packaged command.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/install.sh

need_packages chromium
command -v npm >/dev/null || need_packages nodejs npm
[ -f org.fsmgen.cli/target/fsmgen.jar ] || ./fsmgen --version

cd org.fsmgen.studio
npm ci --no-audit --no-fund --ignore-scripts
npm run --silent lint
npm test
