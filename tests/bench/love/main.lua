-- The sprite workload on LÖVE. It is the same as src/lib.rs, which explains it.
local WARM_UP = 2

local function middle(seconds)
  table.sort(seconds)
  return seconds[math.floor(#seconds / 2) + 1] * 1000
end

function love.run()
  local count, frames = tonumber(arg[2]), tonumber(arg[3]) + WARM_UP
  local pixels = love.image.newImageData(16, 16)
  pixels:mapPixel(function(x, y)
    return 1, 160 / 255, 60 / 255, math.max(0, math.min(2, 8 - math.sqrt((x - 7.5) ^ 2 + (y - 7.5) ^ 2))) / 2
  end)
  local batch, sprites = love.graphics.newSpriteBatch(love.graphics.newImage(pixels), count, "stream"), {}
  for i = 0, count - 1 do
    sprites[i + 1] = { x = i * 7919 % 784, y = i * 104729 % 584, dx = i % 7 * 0.7 - 2, dy = i % 5 * 0.9 - 2 }
  end

  local whole = {}
  for frame = 1, frames do
    local start = love.timer.getTime()
    batch:clear()
    for _, s in ipairs(sprites) do
      s.x, s.y = s.x + s.dx, s.y + s.dy
      if s.x < 0 or s.x >= 784 then s.dx = -s.dx end
      if s.y < 0 or s.y >= 584 then s.dy = -s.dy end
      batch:add(s.x, s.y)
    end
    love.event.pump()
    love.graphics.clear(0, 0, 0)
    love.graphics.draw(batch)
    love.graphics.present()
    if frame == 1 then print("first") io.flush() end
    if frame > WARM_UP then
      table.insert(whole, love.timer.getTime() - start)
    end
  end
  local status = io.open("/proc/self/status")
  print(middle(whole), status and status:read("*a"):match("VmHWM:%s*(%d+)") or "NaN")
  return function() return 0 end
end
