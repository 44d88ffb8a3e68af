-- The same particles as bench/projects/particles, in LÖVE's own particle system. They are not drawn.
local count, warm_up, ticks = 100000, 30, 300

function love.run()
  local system = love.graphics.newParticleSystem(love.graphics.newImage(love.image.newImageData(4, 4)), count)
  system:setParticleLifetime(45, 75)
  system:setSpeed(75, 125)
  system:setSpread(2 * math.pi)
  system:setLinearAcceleration(5, 20)
  system:setColors(1, 1, 1, 1, 1, 0.5, 0, 1, 1, 0, 0, 0)
  system:setSizes(1, 0.25)
  system:emit(count)

  local start
  for tick = 1, warm_up + ticks do
    start = tick == warm_up + 1 and love.timer.getTime() or start
    system:update(1 / 60)
  end
  assert(system:getCount() == count)
  print(string.format('{"timing": {"tick_ms": %f}}', (love.timer.getTime() - start) * 1000 / ticks))
  return function() return 0 end
end
