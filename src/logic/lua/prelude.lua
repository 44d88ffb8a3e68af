-- The part of the binding that is easier said in Lua. It sees into functions, which no script can.
--
-- Each file has a table:
--   names    the index of each declared variable
--   env      its globals
--   value    what it returned
--   locals   for each of its top-level locals that a function uses: that function, and the upvalue's index
--   first    a copy of all these values, as they were when its top level had run
--   resting  the values of locals that an earlier text had, and this one has not
--   unclear  true if there is no telling how to merge: two such locals share a name, say

local files, methods, inside = ...

local type, next, pairs, error, rawget, rawset, rawequal = type, next, pairs, error, rawget, rawset, rawequal
local rawlen = rawlen
local every, mix, round, max = game.every, math.mix, math.round, math.max

local deepest = 40
local METATABLE, UNCLEAR = {}, {}

local function is_module(value)
  for _, file in next, files do
    if rawequal(file.value, value) then return true end
  end
  return false
end

local function copy(value, seen, depth)
  if type(value) ~= "table" or depth > deepest then return value end
  if not seen[value] then
    local twin = {}
    seen[value] = twin
    for key, part in next, value do twin[key] = copy(part, seen, depth + 1) end
    inside.set_metatable(twin, inside.metatable(value))
  end
  return seen[value]
end

-- Notes what a top level has just made. Libraries and modules are not its own, and are kept as they are.
local function survey(made, source)
  local seen, locals, first_locals, cells = {}, {}, {}, {}
  local function remember(value, depth)
    if type(value) == "function" and not seen[value] and inside.source(value) == source then
      seen[value] = value
      for index = 1, 255 do
        local name, held, cell = inside.upvalue(value, index)
        if not name then break end
        made.unclear = made.unclear or (cells[name] and cells[name] ~= cell) or nil
        if not cells[name] then
          cells[name], locals[name] = cell, { value, index }
          first_locals[name] = remember(held, depth + 1)
        end
      end
    elseif type(value) == "table" and not seen[value] then
      if depth > deepest or (depth < 4 and is_module(value)) then return value end
      local twin = {}
      seen[value] = twin
      for key, part in next, value do twin[key] = remember(part, depth + 1) end
      twin[METATABLE] = remember(inside.metatable(value), depth + 1)
    end
    return seen[value] or value
  end
  for name, library in next, _G do
    if type(library) == "table" and name ~= "_G" then seen[library] = library end
  end
  made.locals = locals
  made.first = { env = remember(made.env, 0), value = remember(made.returned, 0), locals = first_locals }
end

local function run_top_level(made, chunk)
  made.env = {}
  for name, value in next, _G do made.env[name] = value end
  made.env._G = made.env
  inside.set_upvalue(chunk, 1, made.env)
  made.returned = chunk()
  if made.returned == nil then made.returned = true end
  survey(made, inside.source(chunk))
end

local function is_same_list(new, first, depth)
  if rawlen(new) ~= rawlen(first) then return false end
  for index = 1, rawlen(first) do
    local a, b = rawget(new, index), rawget(first, index)
    if type(a) ~= type(b) then return false end
    if type(a) == "table" and depth < 3 and not is_same_list(a, b, depth + 1) then return false end
    if type(a) ~= "table" and type(a) ~= "function" and a ~= b then return false end
  end
  return true
end

-- What is to stand where the game has `old`, the new text gives `new`, and the old text gave `first`. The game keeps
-- its value unless the text says something new. Tables stay the same tables, as others may hold them.
local function merge(old, new, first, merged)
  if rawequal(old, new) then return old end
  if type(new) == "function" then
    if type(first) == "function" and not rawequal(old, first) then return old end
    return new
  end
  if type(new) ~= "table" or type(first) ~= "table" then
    if rawequal(new, first) or (new ~= new and first ~= first) then return old end
    return merged[new] or new
  end
  if merged[new] then return merged[new] end
  if type(old) ~= "table" then return old end
  merged[new] = old
  -- Items that the game has added or removed have moved the others.
  if rawlen(old) ~= rawlen(first) and not is_same_list(new, first, 0) then merged[UNCLEAR] = true end
  for key, part in next, new do rawset(old, key, merge(rawget(old, key), part, rawget(first, key), merged)) end
  for key in next, first do
    if rawget(new, key) == nil then rawset(old, key, nil) end
  end
  inside.set_metatable(old, merge(inside.metatable(old), inside.metatable(new), rawget(first, METATABLE), merged))
  return old
end

local prelude = {}

function prelude.run(file, chunk)
  run_top_level(file, chunk)
  file.value, file.returned = file.returned, nil
end

function prelude.renew(file, chunk)
  local made, merged = {}, {}
  run_top_level(made, chunk)
  -- A file may be saved for a moment with a part cut out. What that part had counted is there when it comes back.
  local resting = file.resting or {}
  for name, place in next, file.locals do
    local _, old = inside.upvalue(place[1], place[2])
    resting[name] = (made.locals[name] or type(old) ~= "function") and { old, file.first.locals[name] } or nil
  end
  merge(file.env, made.env, file.first.env, merged)
  file.value = merge(file.value, made.returned, file.first.value, merged)
  for name, place in next, made.locals do
    local _, new = inside.upvalue(place[1], place[2])
    if resting[name] then new = merge(resting[name][1], new, resting[name][2], merged) end
    inside.set_upvalue(place[1], place[2], merged[new] or new)
    resting[name] = nil
  end
  resting._ENV = nil
  file.locals, file.first, file.resting = made.locals, made.first, resting
  file.unclear = file.unclear or made.unclear or merged[UNCLEAR]
end

-- The entries of `vars` that are not spelled out start as copies.
function prelude.fill(self, file)
  for name, value in pairs(file.env.vars) do
    if not file.names[name] then self[name] = copy(value, {}, 0) end
  end
end

local eases = {
  linear = function(share) return share end,
  ["in"] = function(share) return share * share end,
  out = function(share) return share * (2 - share) end,
  smooth = function(share) return share * share * (3 - 2 * share) end,
}

function methods.tween(object, property, to, seconds, ease, done)
  local eased = eases[ease or "smooth"] or error('the ease must be "linear", "in", "out" or "smooth"', 2)
  if type(seconds) ~= "number" then error("tween needs a property, a value and the seconds that it takes", 2) end
  local from, ticks, tick = object[property], max(1, round(seconds * 60)), 0
  local kind = type(from)
  if kind ~= "number" and (kind ~= "string" or from:sub(1, 1) ~= "#") then
    error('only a number or a colour can be tweened, such as "x", "scale_x" or "color"', 2)
  elseif (kind == "number") ~= (type(to) == "number") then
    error('"to" must be a ' .. (kind == "number" and "number" or "colour") .. ', as "' .. property .. '" is', 2)
  end
  object[property] = mix(from, to, 0)
  local timer
  timer = every(0, function()
    if not methods.exists(object) then return timer:cancel() end
    tick = tick + 1
    object[property] = mix(from, to, eased(tick / ticks))
    if tick < ticks then return end
    timer:cancel()
    if done then done() end
  end)
  return timer
end

return prelude
