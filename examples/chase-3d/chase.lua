-- Take the car through the crates, and then ride the lift up to the flag. The villagers only want a hug; the guards
-- send you back to the start.

vars = {
  car_speed = 13,
  car_turning = 110,
  villagers = 4,
}

local START = { 0, 0.8, 14 }
local hero, car, crates
local is_driving = false
local has_toppled = false

local function block(pos, size, color, more)
  local thing = more or {}
  thing.pos, thing.size, thing.color = pos, size, color
  return thing
end

local function person(name, pos, color, behavior)
  local function eye(x)
    return block({ x, 0.35, 0.44 }, { 0.16, 0.24, 0.12 }, "#1d2230", { shape = "sphere", collision = "none" })
  end
  return game.spawn(block(pos, { 1, 1.6, 1 }, color, {
    name = name, tags = { name:lower() }, shape = "capsule", children = { behavior, eye(-0.17), eye(0.17) },
  }))
end

local function house(x, z, color)
  local function roof(side)
    return block({ 0, 2.25, side * 1.4 }, { 5.6, 1.5, 2.8 }, "#a8503c",
      { shape = "ramp", rot = { 0, 90 - side * 90, 0 } })
  end
  game.spawn(block({ x, 1.5, z }, { 5, 3, 5 }, color, {
    name = "House",
    children = { roof(1), roof(-1), block({ 0, -0.5, 2.5 }, { 1.1, 2, 0.1 }, "#5b3f2a") },
  }))
end

local function build_car()
  local parts = {
    { type = "body", mass = 40, upright = true },
    block({ 0, 0.55, 0.75 }, { 1.7, 0.5, 0.1 }, "#bfe3ffa0", { collision = "none" }),
  }
  for _, corner in ipairs { { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 } } do
    parts[#parts + 1] = block({ corner[1], -0.3, corner[2] * 1.1 }, { 0.8, 0.3, 0.8 }, "#23262f",
      { shape = "cylinder", rot = { 0, 0, 90 }, friction = 0 })
  end
  return game.spawn(block({ 5, 0.7, 10 }, { 2, 0.7, 3.6 }, "#f2566b", {
    name = "Car", tags = { "car" }, rot = { 0, 180, 0 }, roughness = 0.3, children = parts,
  }))
end

local function build_crates()
  local all = {}
  for row = 0, 3 do
    for column = 0, 3 - row do
      all[#all + 1] = game.spawn(block({ 3.4 + column * 1.06 + row * 0.53, row + 0.5, -8 }, 1,
        (row + column) % 2 == 0 and "#d9a066" or "#c48a52",
        { name = "Crate", tags = { "crate" }, children = { { type = "body" } } }))
    end
  end
  return all
end

local function build_tower()
  game.spawn(block({ -4, 2.5, -24 }, { 5, 5, 5 }, "#a3a3ad", { name = "Tower" }))
  game.spawn(block({ 0, 0.15, -24 }, { 3, 0.3, 3 }, "#e08a3c", {
    name = "Lift", children = { { type = "patrol", points = "0,0,0 0,4.7,0", speed = 2.5, pause = 2 } },
  }))
  game.spawn(block({ -4, 6.5, -24 }, { 0.15, 3, 0.15 }, "#f2f2f2", {
    name = "Flag", tags = { "flag" }, shape = "cylinder", collision = "trigger",
    children = { block({ 0.7, 1.05, 0 }, { 1.3, 0.8, 0.05 }, "#ffcb3c", { glow = 0.3, collision = "none" }) },
  }))
end

local function touch(_, other)
  if other:has_tag("guard") and not is_driving then
    hero.pos = START
    sound.beep("hit")
  elseif other:has_tag("flag") and has_toppled then
    game.hud("center", "You made it!")
    sound.beep("win")
    game.win()
  end
end

function on_start(self)
  hero = person("Hero", START, "#58aef5", { type = "platformer", sound = "jump" })
  hero.on_collision_enter = touch
  for index = 1, self.villagers do
    person("Villager", { -9 - index * 2, 0.8, 6 - index % 2 * 3 }, "#62d28b",
      { type = "chase", target = "hero", speed = 2 + index / 3, range = 16, keep_distance = 1.6 })
  end
  person("Guard", { -12, 0.8, -15 }, "#7d5bd0", { type = "patrol", points = "0,0 11,0", walks = true })
  person("Guard", { 12, 0.8, -27 }, "#7d5bd0", { type = "patrol", points = "0,0 0,14", walks = true, pause = 1 })
  house(-14, -4, "#f0e3c8")
  house(-21, -12, "#e5cfa6")
  house(17, -2, "#d9e2ea")
  car, crates = build_car(), build_crates()
  build_tower()
end

local function get_in_or_out()
  local x, _, z = car:forward()
  if is_driving then
    hero:detach()
    hero.pos = { car.x + z * 2, car.y + 0.5, car.z - x * 2 }
  else
    hero:attach(car)
    hero.pos, hero.rot = { 0, 0.75, -0.3 }, { 0, 0, 0 }
  end
  is_driving = not is_driving
  sound.beep("blip")
end

local function drive(self, dt)
  local x, _, z = car:forward()
  local speed = car.velocity_x * x + car.velocity_z * z
  local wanted = is_driving and input.axis("down", "up") * self.car_speed or 0
  speed = speed + (wanted - speed) * (wanted == 0 and 4 or 1.8) * dt
  car.velocity_x, car.velocity_z = x * speed, z * speed
  local steering = is_driving and input.axis("right", "left") or 0
  car:child("body").spin_y = steering * self.car_turning * math.max(-1, math.min(1, speed / 4))
end

function on_update(self, dt)
  local is_near = hero:distance_to(car) < 3.5
  if is_near and input.pressed("action") then
    get_in_or_out()
  end
  drive(self, dt)

  local stacked = 0
  for _, crate in ipairs(crates) do
    stacked = stacked + (crate.y > 2 and 1 or 0)
  end
  has_toppled = has_toppled or stacked == 0
  game.hud("top_left", has_toppled and "Ride the lift to the flag" or "Knock the crates down")
  game.hud("bottom", is_driving and "E gets you out" or is_near and "E gets you in" or "")
end
