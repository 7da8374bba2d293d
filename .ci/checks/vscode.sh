#!/usr/bin/env bash
# Lints and builds the VS Code extension, and tests the installed .vsix in real VS Code.
set -euo pipefail
source .ci/install.sh

command -v npm >/dev/null || need_packages nodejs npm
need_packages chromium ripgrep g++ make python3 fonts-dejavu-core

CHROMIUM=$(command -v chromium)
JAVA=$(command -v java)
export CHROMIUM JAVA CODE_SERVER_HOME=${XDG_CACHE_HOME:-$HOME/.cache}/fsmgen/code-server

cd org.fsmgen.dsl.ide/vscode
test/install-code-server.sh "$CODE_SERVER_HOME"
./build
npm run --silent lint
npm test --silent
