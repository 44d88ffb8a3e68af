vars = { speed = 240, lives = 3, shots_a_second = 7 }

local function fire(self)
  self.reloading = 1 / self.shots_a_second
  game.spawn("parts/shot.container.json", { pos = { self.owner.x, self.owner.y - 16 }, tags = { "shot" } })
  self.owner:play_sound("sound/shot.synth.json", 1, 1, 2000)
end

function on_start(self)
  self.reloading, self.shielded = 0, 0
  game.set_global("lives", self.lives)
end

function on_update(self, dt)
  local ship = self.owner
  local x, y = input.vector("move")
  ship.x = math.clamp(ship.x + x * self.speed * dt, -300, 300)
  ship.y = math.clamp(ship.y + y * self.speed * dt, -160, 160)
  ship.rotation = x * 12

  self.reloading, self.shielded = self.reloading - dt, self.shielded - dt
  if self.reloading <= 0 and (input.take_press("fire", 0.15) or input.down("fire")) then
    fire(self)
  end
  if self.shielded > 0 then
    draw.circle(ship.x, ship.y, 24, math.mix("#5ce1e600", "#5ce1e6", math.min(self.shielded, 1)), 2, 3)
  end
end

function on_collision_enter(self, other)
  if not other:has_tag("foe") or self.shielded > 0 then return end
  other:send("hit", 100)
  game.shake(10, 0.5)
  sound.beep("hit")
  self.lives, self.shielded = self.lives - 1, 2
  game.set_global("lives", self.lives)
  if self.lives == 0 then
    game.spawn("effects/blast.particles.json", { pos = self.owner.pos, scale = 2 })
    self.owner:destroy()
  end
end
