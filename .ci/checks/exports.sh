#!/usr/bin/env bash
# Runs each export in its real toolchain against the interpreter, then plays the engine examples.
set -euo pipefail
source .ci/install.sh
need_packages mono-mcs godot3-server lua5.4 lua5.1 luajit lua-check g++ clang libclang-rt-dev gettext graphviz
command -v npm >/dev/null || need_packages nodejs npm

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unpack_unstable "$scratch/godot" godot
export GODOT4=$scratch/godot/run
fsmgen() { java -jar "$checkout/org.fsmgen.cli/target/fsmgen.jar" "$@"; }

echo "The machines and saves, as they stand"
(
  cd org.fsmgen.export/src/main/resources/org/fsmgen/export/source
  javac --release 8 -Werror -Xlint:all -d "$scratch/plain" java/{Frame,Cells,Machine,Characters,Saves}.java
  mcs -langversion:6 -warnaserror -target:library -out:"$scratch/plain/plain.dll" csharp/{Frame,Machine,Characters,Saves}.cs
  g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -include cpp/characters.hpp -include cpp/saves.hpp -x c++ /dev/null
  luacheck --quiet --std min --no-max-line-length lua/{frame,machine,characters,saves}.lua
  for script in gdscript/{frame,machine,characters,saves}.gd; do
    cp "$script" "$scratch/plain"
    (cd "$scratch/plain" && HOME=$scratch timeout 60 "$GODOT4" godot --headless --check-only --script "${script##*/}")
  done
)

(cd org.fsmgen.tests/src/test/node && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error && npx eslint .)
mvn --batch-mode --no-transfer-progress --projects org.fsmgen.tests --also-make \
  -Dthorough -Djunit.jupiter.execution.timeout.default=15m -Dtest=ToolchainConformance -Dsurefire.failIfNoSpecifiedTests=false test | tee "$scratch/maven.log" | grep -E "ERROR|Tests run"
grep -q "Skipped: 0.*ToolchainConformance" "$scratch/maven.log"

cp -r examples "$scratch"
ending="The lamp burns again"

echo "The Java example"
cd "$scratch/examples/java-game"
fsmgen export ../lighthouse.game --to java -o .
javac -Werror -Xlint:all ./*.java
echo 1 1 save | java Play >first.log
echo load 1 1 1 1 | java Play | grep "$ending"

echo "The Godot example"
cd "$scratch/examples/godot"
fsmgen export release.game --to gdscript -o .
fsmgen export release.game --to json -o patch.shipped
fsmgen export patch.game --to gdscript -o .
HOME=$scratch timeout 60 "$GODOT4" godot --headless --script "$checkout/.ci/checks/play-godot.gd" >played.log 2>&1
grep "SCRIPT ERROR" played.log && exit 1
grep -m 1 "costs 4 Coins, and you have 2" played.log
grep -m 1 "1 more than your Bag holds" played.log
grep "Netta walks to the Village" played.log
grep "$ending" played.log
