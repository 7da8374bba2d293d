#!/usr/bin/env bash
# Lints and builds the Eclipse plug-in, installs it from its update site, and tests it in a real workbench.
set -euo pipefail
source .ci/install.sh

need_packages xvfb xauth libgtk-3-0 openbox xdotool fonts-dejavu-core

cd org.fsmgen.dsl.ide/eclipse
./build -Plint
xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' ./test-in-workbench
