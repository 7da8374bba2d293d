#!/usr/bin/env bash
# Lints and builds the VS Code extension, and tests the installed .vsix in real VS Code.
set -euo pipefail
source .ci/install.sh

command -v npm >/dev/null || need_packages nodejs npm
if [[ $(node --version) != v20.* ]]; then
  echo "code-server runs on Node.js 20, but the PATH has $(node --version)" >&2
  exit 1
fi
need_packages chromium ripgrep g++ make python3 fonts-dejavu-core

CHROMIUM=$(command -v chromium)
JAVA=$(command -v java)
export CHROMIUM JAVA CODE_SERVER_HOME=${XDG_CACHE_HOME:-$HOME/.cache}/fsmgen/code-server

cd org.fsmgen.dsl.ide/vscode
test/install-code-server.sh "$CODE_SERVER_HOME"
./build
jar tf target/fsmgen.vsix | grep -q extension/LICENSE
jar tf target/fsmgen.vsix | grep -q THIRD-PARTY-NOTICES.txt
grep -q "== vscode-jsonrpc" THIRD-PARTY-NOTICES.txt
npm run --silent lint
npm test --silent
