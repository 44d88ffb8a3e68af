-- Breakout, all in this file. Change something while you play, and the game replays your moves with it.

vars = {
  rows = 5,
  lives = 3,
  paddle_speed = 420,
  ball_speed = 230,
}

local LEFT, RIGHT, TOP, BOTTOM = -320, 320, -150, 180
local COLUMNS, BRICK_WIDTH, BRICK_HEIGHT = 10, 58, 16
local COLORS = { "#f2566b", "#f79a4a", "#f5d450", "#62d28b", "#58aef5", "#a98bf5" }

local paddle, ball
local heading = nil -- The ball's direction in degrees, or nil while it rests on the paddle.
local speed = 0

local function show_status(self)
  game.hud("top_left", "Score " .. game.score())
  game.hud("top_right", "Balls " .. self.lives)
end

local function burst(x, y, tint)
  for _ = 1, 6 do
    local spark = game.spawn {
      name = "Spark", pos = { x, y }, width = 5, height = 5, color = tint,
      velocity = { vector.direction(math.random() * 360, math.random(40, 130)) },
    }
    spark:tween("color", tint .. "00", 0.4, "in", function() spark:destroy() end)
  end
end

local function finish(message, ending, tune)
  ending()
  sound.beep(tune)
  heading, ball.enabled = nil, false
  game.hud("center", message)
  game.hud("bottom", "Press Space to play again")
end

local function rest_ball(self)
  heading, speed = nil, self.ball_speed
  game.hud("bottom", "Arrows move. Space serves.")
end

local function lose_ball(self)
  self.lives = self.lives - 1
  show_status(self)
  if self.lives == 0 then
    return finish("Game over", game.lose, "lose")
  end
  sound.beep("hit")
  ball.enabled = false
  game.wait(0.6)
  rest_ball(self)
  ball.pos, ball.enabled = { paddle.x, paddle.y - 12 }, true
end

local function break_brick(self, brick)
  burst(brick.x, brick.y, brick.color)
  -- The higher the row, the higher the note.
  sound.beep("blip", 1, 1.2 - brick.y / 150)
  brick:destroy()
  game.add_score(10)
  speed = speed + 2
  show_status(self)
  if #game.tagged("brick") == 0 then
    finish("You win!", game.win, "win")
  end
end

local function fly(self, dt)
  local dx, dy = vector.direction(heading, speed * dt)
  ball:move(dx, dy)
  if ball.x < LEFT + 5 then dx = math.abs(dx) end
  if ball.x > RIGHT - 5 then dx = -math.abs(dx) end
  if ball.y < TOP + 5 then dy = math.abs(dy) end
  heading = vector.angle(dx, dy)
  if ball.y > BOTTOM + 10 then
    lose_ball(self)
  end
end

local function bounce(self, other)
  if not heading then return end
  if other == paddle then
    sound.beep("blip", 1, 0.5)
    -- The further from the middle, the flatter it leaves.
    heading = -90 + 60 * math.clamp((ball.x - paddle.x) / (paddle.width / 2), -1, 1)
  elseif other:has_tag("brick") and other:exists() then
    local dx, dy = vector.direction(heading)
    local across, down = ball.x - other.x, ball.y - other.y
    if math.abs(across) - other.width / 2 > math.abs(down) - other.height / 2 then
      dx = math.abs(dx) * math.sign(across)
    else
      dy = math.abs(dy) * math.sign(down)
    end
    heading = vector.angle(dx, dy)
    break_brick(self, other)
  end
end

local function build_wall(rows)
  for row = 1, rows do
    for column = 1, COLUMNS do
      game.spawn {
        name = "Brick", tags = { "brick" }, collider = true,
        pos = { (column - (COLUMNS + 1) / 2) * (BRICK_WIDTH + 4), TOP + 14 + row * (BRICK_HEIGHT + 4) },
        width = BRICK_WIDTH, height = BRICK_HEIGHT, color = COLORS[(row - 1) % #COLORS + 1],
      }
    end
  end
end

function on_start(self)
  game.spawn { name = "Ceiling", pos = { 0, TOP - 1 }, width = RIGHT - LEFT, height = 2, color = "#2c3654" }
  build_wall(self.rows)

  paddle = game.spawn {
    name = "Paddle", pos = { 0, 135 }, width = 84, height = 12, color = "#e8ecf8", collider = true,
    on_update = function(this, dt)
      local reach = RIGHT - this.width / 2
      this.x = math.clamp(this.x + input.axis("left", "right") * self.paddle_speed * dt, -reach, reach)
    end,
  }

  ball = game.spawn {
    name = "Ball", pos = { 0, 123 }, width = 10, height = 10, collider = true,
    on_update = function(this, dt)
      if heading then
        fly(self, dt)
      else
        this.pos = { paddle.x, paddle.y - 12 }
      end
    end,
    on_collision_enter = function(_, other) bounce(self, other) end,
  }

  rest_ball(self)
  show_status(self)
end

function on_action_pressed(_, action)
  if action ~= "jump" then return end
  if not game.is_running() then
    game.restart()
  elseif not heading and ball.enabled then
    heading = -90 + math.random(-35, 35)
    game.hud("bottom", "")
  end
end
