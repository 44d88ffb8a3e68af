std = "lua54"
max_line_length = 120
read_globals = {
  "game", "input", "sound", "draw", "vector", "color", "asset",
  math = { fields = { "clamp", "mix", "round", "sign" } },
}
-- A script says what it has by defining globals.
ignore = { "111/vars", "111/on_.*", "212/self" }
files["bench/peers/love"] = { std = "luajit+love" }
