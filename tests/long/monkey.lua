-- Does what no game would: calls functions and sets properties at random, with values of the right kind and any size.
-- fuzz_monkeys.py writes the module that says which.
local plan = require("plan")
math.randomseed(plan.seed)

local function any(list) return list[math.random(#list)] end

local usual = { 0, 1, 1, 2, 3, -1, 0.5, 0.01, 5, 12, 40, 80, -100 }
local odd = { 1e-300, 1e-9, 1000, 65536, -1e6, 1e6, 1e9, 2147483648, -2147483649, 1e15, 1e39, -1e308, 1e308, 0 / 0 }
local objects = {}
for _, name in ipairs(plan.objects) do objects[#objects + 1] = game.find(name) end

local make = {}
function make.number() return any(math.random() < plan.oddness and odd or usual) end
function make.boolean() return math.random(2) == 1 end
function make.string() return any(plan.texts) end
function make.Object() return any(objects) end
function make.Vector() return { make.number(), make.number(), make.number() } end
function make.any() return make[any { "number", "boolean", "string", "Object", "Vector" }]() end

local function value(kind)
  return type(kind) == "table" and any(kind) or (make[kind] or make.any)()
end

function make.table()
  if make.boolean() then
    return { make.number(), make.number(), make.number(), make.number(), make.number(), make.number() }
  end
  local field = any(plan.fields)
  return { type = any(plan.types), parent = any(objects), [field.name] = value(field.kind) }
end

local function call(entry)
  local arguments = {}
  for place, kind in ipairs(entry.kinds) do arguments[place] = value(kind) end
  local result = (entry.holder and _G[entry.holder] or arguments[1])[entry.name](table.unpack(arguments))
  if type(result) == "userdata" then objects[#objects + 1] = result end
  if type(result) == "string" then plan.texts[#plan.texts + 1] = result end
end

local function set(field)
  any(objects)[field.name] = value(field.kind)
end

local function act()
  if make.boolean() then pcall(call, any(plan.calls)) else pcall(set, any(plan.fields)) end
end

function make.fun() return act end

function on_update()
  for _ = 1, 60 do act() end
end
