vars = { health = 1, points = 10, spin = 0, sway = 0 }

function on_start(self)
  self.phase = math.random() * 2 * math.pi
end

function on_update(self, dt)
  local foe = self.owner
  foe.rotation = foe.rotation + self.spin * dt
  foe.velocity_x = self.sway * math.cos(self.phase + game.time() * 2.5)
  if foe.y > 230 then
    foe:destroy()
  end
end

function on_message(self, name, damage)
  if name ~= "hit" then return end
  local foe = self.owner
  self.health = self.health - damage
  if self.health > 0 then
    game.spawn("effects/sparks.particles.json", { pos = { foe.x, foe.y + 14, 3 } })
    return
  end
  game.spawn("effects/blast.particles.json", { pos = { foe.x, foe.y, 3 } })
  foe:play_sound("sound/boom.synth.json", 1, 1, 1200)
  game.shake(3, 0.2)
  game.add_score(self.points)
  foe:destroy()
end
