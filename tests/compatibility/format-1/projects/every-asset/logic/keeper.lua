local words = require("logic.words")

vars = { prizes = {}, plays = 0 }

function on_start(self)
  self.plays = game.saved(words.plays, 0) + 1
  if self.plays > 1 then
    game.objects_from_json(game.saved("slot"))
    local prizes, stats = game.saved("prizes"), game.saved("stats")
    print(self.plays, game.saved("name"), game.saved("won"), prizes[2], prizes[3], stats.hp, game.find("c1").y)
    game.stop()
  end
end

function on_key_down(self, key)
  if key == "KeyK" then
    game.find("c1").y = -33
    game.save(words.plays, self.plays)
    game.save("name", "Zoë")
    game.save("won", true)
    game.save("prizes", self.prizes)
    game.save("stats", { hp = 2.5 })
    game.save("slot", game.objects_to_json("keep"))
    game.stop()
  end
end
