#!/usr/bin/env bash
# Tries the Neovim lines of docs/editors.md, as they stand there.
set -euo pipefail
source .ci/install.sh

neovim=${XDG_CACHE_HOME:-$HOME/.cache}/fsmgen/neovim
unpack_unstable "$neovim" neovim
./fsmgen --version

desk=$(mktemp -d)
trap 'rm -rf "$desk"' EXIT
sed -n '/^```lua$/,/^```$/{/^```/!p}' docs/editors.md >"$desk/init.lua"
cp examples/magic-sword.game "$desk/"
mkdir "$desk/parts"
echo "items Key" >"$desk/parts/keys.game"
echo 'game "Door" import "parts/keys.game" player { holds Key }' >"$desk/door.game"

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

vim.cmd("edit! parts/keys.game")
await("the part attach", function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
vim.api.nvim_win_set_cursor(0, { 1, 7 })
vim.lsp.buf.rename("Latch")
await("the rename", function() return vim.api.nvim_get_current_line() == "items Latch" end)
vim.cmd("wall")
await("the importer change", function() return vim.fn.readfile("door.game")[1]:find("holds Latch") end)
vim.cmd("Evolve")
await("the table of the part's game", function() return vim.fn.filereadable("door.table.json") == 1 end)
await("a run without deprecated calls", function() return not vim.fn.execute("messages"):find("deprecated") end)
vim.cmd("quitall!")
END

PATH=$PWD:$PATH
cd "$desk"
XDG_CACHE_HOME=$desk XDG_STATE_HOME=$desk VIMRUNTIME=$neovim/usr/share/nvim/runtime timeout 240 \
  "$neovim/run" nvim --headless -n -i NONE -u init.lua magic-sword.game -c 'luafile try.lua' -c cquit
echo
