-- Ten layers of ten by ten, each a little aside, so that they topple. bench/peers/bullet has the same.
local kinds = { "box.container.json", "sphere.container.json", "capsule.container.json" }

function on_start(self)
  for index = 0, 999 do
    local aside = index * 7 % 11 * 0.03
    local x = (index % 10 - 4.5) * 1.4 + aside
    local z = (index // 10 % 10 - 4.5) * 1.4 - aside
    game.spawn(kinds[index % 3 + 1], { pos = { x, 1 + index // 100 * 1.4, z } })
  end
end
