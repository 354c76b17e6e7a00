---@diagnostic disable: undefined-global

function love.conf(config)
  config.window.title, config.window.width, config.window.height = "Tyche in LÖVE", 1100, 720
  local is_watched = not os.getenv("TYCHE_AUTOPLAY")
  config.modules.window, config.modules.graphics, config.modules.audio = is_watched, is_watched, false
end
