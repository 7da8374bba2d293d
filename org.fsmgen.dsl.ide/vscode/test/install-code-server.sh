#!/usr/bin/env bash
# Installs code-server, which is VS Code behind a web page, into the folder named, unless it is there.
# Its own install scripts download programs, so they are skipped and the native parts are compiled here.
set -euo pipefail

version=4.100.3
home=$1
[ "$(cat "$home/installed" 2>/dev/null)" != $version ] || exit 0

npm_config_nodedir=$(dirname "$(dirname "$(readlink -f "$(command -v node)")")")
export npm_config_nodedir npm_config_build_from_source=true npm_config_loglevel=error

mkdir -p "$home"
cd "$home"
echo '{"private": true}' >package.json
npm install --ignore-scripts code-server@$version
npm rebuild argon2

cd node_modules/code-server/lib/vscode
npm install --omit=dev --ignore-scripts
npm rebuild @vscode/spdlog native-watchdog
mkdir -p node_modules/@vscode/ripgrep/bin
ln -sf "$(command -v rg)" node_modules/@vscode/ripgrep/bin/rg
(cd extensions && npm install --omit=dev --ignore-scripts)

echo $version >"$home/installed"
