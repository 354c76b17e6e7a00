-- Writes the WAV files of mods/overcloud/sounds into the working folder. Run it there, with `tyche run`.

local RATE, TURN = 8000, 2 * math.pi

---@param name string
---@param seconds number
---@param wave fun(time: number): number from -1 to 1
local function write(name, seconds, wave)
  local samples = {}
  for index = 1, math.floor(seconds * RATE) do
    samples[index] = string.pack("<i2", math.floor(32000 * math.max(-1, math.min(1, wave(index / RATE)))))
  end
  local data = table.concat(samples)
  local format = string.pack("<I2I2I4I4I2I2", 1, 1, RATE, 2 * RATE, 2, 16)
  local file <close> = assert(io.open(name .. ".wav", "wb"))
  file:write(string.pack("<c4s4", "RIFF", string.pack("<c8s4c4s4", "WAVEfmt ", format, "data", data)))
end

---Noise, which is duller the nearer `smoothing` is to 1.
---@param smoothing number
---@return fun(): number
local function noise(smoothing)
  local level = 0
  math.randomseed(1)
  return function()
    level = smoothing * level + (1 - smoothing) * (2 * math.random() - 1)
    return level
  end
end

local air, rumble = noise(0.75), noise(0.93)
write("wind", 0.35, function(time) return 0.5 * air() * math.sin(math.pi * time / 0.35) ^ 2 end)
write("blast", 0.7, function(time) return (3 * rumble() + 0.4 * math.sin(TURN * 55 * time)) * math.exp(-7 * time) end)
write("cork", 0.15, function(time) return 0.6 * math.sin(TURN * (300 + 2500 * time) * time) * math.exp(-35 * time) end)
write("chirp", 0.27, function(time)
  local call = time % 0.09
  return 0.25 * math.sin(TURN * (2100 + 7000 * call) * call) * math.sin(math.pi * call / 0.09) ^ 2
end)

-- A waltz for a music box, in semitones from middle C: a note for each beat, and a bass note for each bar.
local TUNE = { 7, 12, 14, 16, 14, 19, 18, 14, 9, 11, 14, 18, 19, 16, 12, 21, 18, 14, 23, 19, 16, 14, 11, 9 }
local BASS = { 0, -3, 2, -1, 0, 2, 4, -5 }
local BEAT = 0.5

---@param semitones integer
---@param age number seconds since it was struck
---@param damping number
---@return number
local function pluck(semitones, age, damping)
  local phase = TURN * 261.63 * 2 ^ (semitones / 12) * age
  return (math.sin(phase) + 0.25 * math.sin(2 * phase)) * math.min(1, 200 * age) * math.exp(-damping * age)
end

write("waltz", #TUNE * BEAT, function(time)
  local sum, now = 0, math.floor(time / BEAT)
  -- Earlier notes ring on, also across the start of the loop.
  for beat = now - 5, now do
    local age = time - beat * BEAT
    sum = sum + 0.2 * pluck(TUNE[beat % #TUNE + 1], age, 3)
    if beat % 3 == 0 then sum = sum + 0.18 * pluck(BASS[beat // 3 % #BASS + 1] - 12, age, 2) end
  end
  return sum
end)
