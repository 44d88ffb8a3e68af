vars = { count = 10000 }

function on_start(self)
  for _ = 1, self.count do
    game.spawn {
      pos = { math.random() * 1280, math.random() * 720 }, width = 4, height = 4, color = "#ffb454",
      children = { "bounce.lua" },
    }
  end
end
