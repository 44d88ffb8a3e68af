-- The `logic` workload with no engine around it: a table for each object, and one call for each in every tick.
-- Usage: lua logic.lua TICKS

local ticks = tonumber(arg[1])
local warm_up_ticks = 30
local abs = math.abs

-- The same numbers as peers/godot/workload.gd draws.
local state = 1
local function random(low, high)
  state = state * 16807 % 2147483647
  return low + (high - low) * state / 2147483647
end

local function update(self, dt)
  local vy = self.vy + 500 * dt
  local x, y = self.x + self.vx * dt, self.y + vy * dt
  if x < 0 or x > 1280 then self.vx = -self.vx end
  if y > 720 then vy = -abs(vy) end
  self.x, self.y, self.vy = x, y, vy
end

local objects = {}
for i = 1, 10000 do
  objects[i] = { x = random(0, 1280), y = random(0, 720), vx = random(-200, 200), vy = 0.0 }
end

local start
for tick = 1, ticks do
  for i = 1, #objects do
    update(objects[i], 1 / 60)
  end
  if tick == warm_up_ticks then start = os.clock() end
end
print(('{"timing": {"tick_ms": %f}}'):format((os.clock() - start) * 1000 / (ticks - warm_up_ticks)))
