-- Sends the foes, and keeps the score.

vars = { first_gap = 0.9, least_gap = 0.3 }

local function send_foe(self)
  local is_drone = math.random() < math.min(0.2 + game.time() / 120, 0.6)
  game.spawn(is_drone and "parts/drone.container.json" or "parts/rock.container.json", {
    pos = { math.random(-260, 260), -210 },
    velocity = { 0, math.random(50, 90) + game.time() },
    tags = { "foe" },
  })
  game.start_timer("foe", math.max(self.first_gap - game.time() / 100, self.least_gap))
end

function on_start(self)
  game.find("Best").text = "Best " .. game.saved("best", 0)
  game.find("Hint"):tween("color", "#8fa0cc00", 8, "in")
  sound.group_volume("sound/music.soundgroup.json", game.saved("music", true) and 1 or 0)
  sound.music("sound/theme.synth.json", 1)
  send_foe(self)
end

function on_timer_done(self)
  send_foe(self)
end

function on_update()
  game.find("Score").text = game.score()
end

function on_global_changed(_, name, lives)
  if name ~= "lives" then return end
  game.find("Lives").text = string.rep("•", lives, " ")
  if lives == 0 then
    game.lose()
    -- The last shots may still score.
    game.wait(1)
    game.set_global("record", game.score() > game.saved("best", 0))
    game.save("best", math.max(game.score(), game.saved("best", 0)))
    sound.beep("lose", 0.6)
    -- The foes fly on behind it.
    game.push_scene("over.scene.json", true)
  end
end
