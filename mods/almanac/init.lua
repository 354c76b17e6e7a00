require "weather"
require "catalog"
