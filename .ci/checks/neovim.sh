#!/usr/bin/env bash
# Tries the Neovim lines of docs/editors.md, as they stand there.
set -euo pipefail
source .ci/install.sh

need_packages neovim
./fsmgen --version

desk=$(mktemp -d)
trap 'rm -rf "$desk"' EXIT
sed -n '/^```lua$/,/^```$/{/^```/!p}' docs/editors.md >"$desk/init.lua"
cp examples/magic-sword.game "$desk/"

cat >"$desk/try.lua" <<'END'
local function await(what, holds)
  if not vim.wait(60000, holds, 100) then
    io.stderr:write("Neovim never saw " .. what .. "\n")
    vim.cmd("cquit")
  end
end
local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

vim.cmd("%s/holds Gold/holds Glod/")
await("the error", function() return #errors() > 0 and errors()[1].message:find("Glod") end)
vim.cmd("undo")
await("the error go", function() return #errors() == 0 end)
vim.cmd("Evolve")
await("the table", function() return vim.fn.filereadable("magic-sword.table.json") == 1 end)
vim.cmd("quitall!")
END

PATH=$PWD:$PATH
cd "$desk"
XDG_CACHE_HOME=$desk timeout 240 nvim --headless -n -i NONE -u init.lua magic-sword.game -c 'luafile try.lua' -c cquit
echo
