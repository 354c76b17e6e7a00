local json = require "tyche.json"

describe("JSON", function()
  it("sorts keys at every depth", function()
    assert.equal('{"a":[3,{"x":false,"y":1}],"b":"é"}', json.encode { b = "é", a = { 3, { y = 1, x = false } } })
  end)

  it("writes an empty table as a list unless it is marked as an object", function()
    assert.equal('{"list":[],"map":{}}', json.encode { list = {}, map = json.object {} })
  end)

  it("keeps integers whole, and empty objects as objects", function()
    local source = '{"big":4294967295,"empty":{}}'
    assert.equal(source, json.encode(json.decode(source)))
  end)

  it("reads a file with a BOM and CRLF", function()
    assert.same({ a = 1 }, json.decode('\u{FEFF}{\r\n"a": 1\r\n}\r\n'))
  end)

  it("gives a reason for what is not JSON", function()
    for _, source in ipairs { "", "{", '{"a":1} x', "null", ("["):rep(1000000) } do
      local value, reason = json.decode(source)
      assert.is_nil(value)
      assert.is_string(reason)
    end
  end)
end)
