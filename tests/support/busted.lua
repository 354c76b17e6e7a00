-- Runs busted inside the `tyche` command, so that the specs test the build that runs them.
require "busted.runner" { standalone = false }
