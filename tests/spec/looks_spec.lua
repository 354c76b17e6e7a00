local digest = require "tyche.save.digest"
local mods = require "tests.support.mods"

local function card(fields)
  return ("tyche.card { id = 'c', %s }"):format(fields)
end

describe("a definition's looks", function()
  it("are kept, with an image named by its mod", function()
    local game, report = mods.try { m = { card "icon = 'wolf-head', color = '#C0392b', image = 'art/a.PNG'",
      ["art/a.PNG"] = "" } }
    local kept = game:get("card", "c")
    assert.same({ "wolf-head", "#C0392b", "m:art/a.PNG", "" }, { kept.icon, kept.color, kept.image, report })
  end)

  it("include a sound, and a scene's music, which a patch keeps too", function()
    local game, report = mods.try {
      a = { card "sound = 'a.ogg'" .. " tyche.scene { id = 's', music = 'a.MP3' }", ["a.ogg"] = "", ["a.MP3"] = "" },
      b = { "tyche.patch('scene', 'a:s', function(s) s.name = 'S' end)", manifest = "depends = { a = '*' }" },
    }
    assert.same({ "a:a.ogg", "a:a.MP3" }, { game:get("card", "c").sound, game:definition("scene", "s").music })
    assert.not_matches("a%.MP3", report)
  end)

  it("change no digest", function()
    local plain = mods.load { m = { card "" } }
    local drawn = mods.load { m = { card "icon = 'rat', color = 'Teal', image = 'a.svg', sound = 'a.wav'",
      ["a.svg"] = "", ["a.wav"] = "" } }
    assert.equal(digest.game(plain), digest.game(drawn))
  end)

  it("keep their author's image under a patch, unless it brings its own", function()
    local function patched(change)
      local game, report = mods.try {
        a = { card "image = 'a.png'", ["a.png"] = "" },
        b = { ("tyche.patch('card', 'a:c', function(c) %s end)"):format(change), ["b.png"] = "",
          manifest = "depends = { a = '*' }" },
      }
      assert.equal("", report)
      return game:get("card", "c").image
    end
    assert.equal("a:a.png", patched "c.energy_cost = 1")
    assert.equal("b:b.png", patched "c.image = 'b.png'")
  end)

  for fields, advice in pairs {
    ["icon = 'Wolf Head'"] = 'in lower case with hyphens, such as "wolf-head"',
    ["icon = 'wolf.png'"] = "for a file of the mod, use image",
    ["icon = ''"] = "in lower case with hyphens",
    ["color = 'crimsom'"] = 'did you mean "crimson"?',
    ["color = 'c0392b'"] = 'did you mean "#c0392b"?',
    ["color = '#c0392'"] = "write six hex digits",
    ["color = 0xc0392b"] = "must be a color in quotes",
    ["color = '#fff; background: url(x)'"] = "write six hex digits",
    ["colour = 'red'"] = 'did you mean "color"?',
    ["image = '../a.png'"] = "a path inside the mod's folder",
    ["image = 'art/../../a.png'"] = "a path inside the mod's folder",
    ["image = '/a.png'"] = "a path inside the mod's folder",
    ["image = 'https://example.com/a.png'"] = "a path inside the mod's folder",
    ["sound = 'a.png'"] = "use a .mp3, .ogg, .wav or .m4a file",
    ["sound = '../a.ogg'"] = 'as in "sounds/howl.ogg"',
    ["image = 'a.html'"] = "use a .png, .jpg",
  } do
    it("refuse " .. fields, function()
      assert.matches(advice, mods.errors { m = { card(fields) } }, 1, true)
    end)
  end

  it("only warn of an image that is not there", function()
    local game, report = mods.try { m = { card "image = 'a.png'" } }
    assert.truthy(game)
    assert.matches('m/init.lua:1: warning: card "c": image names "a.png", which is not in', report, 1, true)
    assert.matches("needs a mod that is a folder", select(2, mods.try(card "image = 'a.png'")))
  end)
end)
