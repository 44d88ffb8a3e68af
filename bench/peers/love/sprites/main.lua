-- The same sprites as bench/projects/sprites, in a sprite batch. A tick is moving them and filling the batch.
local count, warm_up, ticks = 100000, 30, 60

function love.run()
  local pixels = love.image.newImageData(4, 4)
  pixels:mapPixel(function() return 1, 0.7, 0.33, 1 end)
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage(pixels), count, "stream")
  local x, y, vx, vy = {}, {}, {}, {}
  for i = 1, count do
    x[i], y[i] = 40 + math.random() * 1200, 40 + math.random() * 640
    vx[i], vy[i] = math.random() * 40 - 20, math.random() * 40 - 20
  end

  local filling, whole = 0, 0
  for tick = 1, warm_up + ticks do
    local start = love.timer.getTime()
    batch:clear()
    for i = 1, count do
      x[i], y[i] = x[i] + vx[i] / 60, y[i] + vy[i] / 60
      batch:add(x[i], y[i])
    end
    local filled = love.timer.getTime()
    love.graphics.clear()
    love.graphics.draw(batch)
    love.graphics.present()
    if tick > warm_up then
      filling, whole = filling + filled - start, whole + love.timer.getTime() - start
    end
  end
  print(string.format('{"timing": {"tick_ms": %f, "frame_ms": %f}}', filling * 1000 / ticks, whole * 1000 / ticks))
  return function() return 0 end
end
