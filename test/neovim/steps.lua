-- nvim -l steps.lua FILE STEPS: opens FILE and runs STEPS, which is Lua that calls the functions below.

local function diagnostics()
  local all = vim.diagnostic.get(0)
  table.sort(all, function(a, b) return a.lnum < b.lnum or (a.lnum == b.lnum and a.col < b.col) end)
  return all
end

local function underlined()
  return vim.tbl_map(function(d) return vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1] end, diagnostics())
end

-- Waits until exactly these texts are underlined.
function _G.expect(...)
  local expected = { ... }
  local met = vim.wait(60000, function() return vim.deep_equal(underlined(), expected) end, 20)
  assert(met, ('expected %s, saw %s'):format(vim.inspect(expected), vim.inspect(underlined())))
end

-- Takes the first code action on the first diagnostic whose title holds this text.
function _G.choose(title)
  local first = diagnostics()[1]
  vim.api.nvim_win_set_cursor(0, { first.lnum + 1, first.col })
  vim.ui.select = function(choices, _, on_choice)
    on_choice(vim.iter(choices):find(function(choice) return choice.action.title:find(title, 1, true) end))
  end
  vim.lsp.buf.code_action()
end

vim.cmd.edit(arg[1])
assert(loadstring(arg[2]))()
