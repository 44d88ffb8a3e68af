-- A menu in a pushed scene. Its choices are the texts with the tag "choice", and each does what its name says.

local choices, chosen

local function show()
  for index, choice in ipairs(choices) do
    choice.color = index == chosen and "#5ce1e6" or "#8fa0cc"
    choice.bold = index == chosen
    if choice.name == "music" then
      choice.text = game.saved("music", true) and "Music: on" or "Music: off"
    end
  end
end

local deeds = {
  resume = game.pop_scene,
  restart = game.restart,
  music = function()
    game.save("music", not game.saved("music", true))
    sound.group_volume("sound/music.soundgroup.json", game.saved("music") and 1 or 0, 0.3)
  end,
}

local function pick()
  sound.beep("blip")
  deeds[choices[chosen].name]()
  show()
end

function on_start()
  -- The game's own actions rest until this scene closes.
  input.push_context("menu")
  choices, chosen = game.tagged("choice"), 1
  if not game.is_running() then
    local words = game.global("record") and "A new best: " or "Your score: "
    game.find("Note").text = words .. game.score()
  end
  show()
end

function on_action_pressed(_, action)
  if action == "menu_pick" then
    pick()
  elseif action == "menu_back" and game.is_running() then
    game.pop_scene()
  elseif action == "menu_up" or action == "menu_down" then
    chosen = (chosen - (action == "menu_up" and 2 or 0)) % #choices + 1
    sound.beep("blip", 0.5, 0.7)
    show()
  end
end

function on_click()
  for index, choice in ipairs(choices) do
    if choice:is_hovered() then
      chosen = index
      pick()
    end
  end
end
