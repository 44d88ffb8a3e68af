function love.conf(settings)
  settings.modules.audio = false
  settings.modules.sound = false
  settings.window.width, settings.window.height = 1280, 720
  settings.window.vsync = 0
end
