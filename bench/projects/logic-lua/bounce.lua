vars = { vx = 0, vy = 0 }

function on_start(self)
  self.vx = math.random() * 400 - 200
end

function on_update(self, dt)
  local ball = self.owner
  self.vy = self.vy + 500 * dt
  ball.x = ball.x + self.vx * dt
  ball.y = ball.y + self.vy * dt
  if ball.x < 0 or ball.x > 1280 then self.vx = -self.vx end
  if ball.y > 720 then self.vy = -math.abs(self.vy) end
end
