-- The release that RELEASE_SYSTEM names, copied to a scratch folder. It becomes the `tyche` of tests/support.

local command = require "tests.support.command"
local files = require "tests.support.files"

local download = { system = os.getenv "RELEASE_SYSTEM", folder = files.folder(), native = command.path }

local build = command.path:match("^(.*)/")

-- Wine reads the names of files in the locale's encoding. Its server has a folder of its own, and ends with the spec.
local WINE = ("env LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= "
  .. "WINEPREFIX=%s "):format(command.quote(build .. "/release-work/wine"))
local RUNNERS = { linux = "", windows = WINE .. "wine ", aarch64 = "qemu-aarch64 -L /usr/aarch64-linux-gnu " }

local function must(line)
  local result = command.shell(line)
  assert(result.status == 0, result.stderr)
end

must(("cd %s && cp release/%s/* release-work/%s/*.exe %s"):format(
  command.quote(build), download.system, download.system, command.quote(download.folder)))

--- The start of a line of shell that runs one of the folder's programs.
function download.program(name)
  return ("env LD_LIBRARY_PATH=%s "):format(command.quote(download.folder)) .. RUNNERS[download.system]
    .. command.quote(download.folder .. "/" .. name)
end

command.path = files.write(files.folder() .. "/tyche",
  ('#!/bin/sh\nexec %s "$@"\n'):format(download.program(download.system == "windows" and "tyche.exe" or "tyche")))
must("chmod +x " .. command.quote(command.path))

--- Keeps wine running from one command to the next, which would otherwise each wait for it to start.
function download.start()
  if download.system ~= "windows" then return end
  must(("mkdir -p %s && %s wineserver -p60 && %s wineboot"):format(
    command.quote(build .. "/release-work/wine"), WINE, WINE))
end

function download.stop()
  if download.system == "windows" then command.shell(WINE .. "wineserver -k; " .. WINE .. "wineserver -w") end
end

local home = files.folder()

--- Runs `tyche`, in one home unless given another, since a new one is unpacked anew.
function download.run(arguments, options)
  options = options or {}
  options.home = options.home or home
  return command.tyche(arguments, options)
end

--- The output of a command that must succeed.
function download.output(arguments, options)
  local result = download.run(arguments, options)
  assert(result.status == 0, result.stdout .. result.stderr)
  return result.stdout
end

--- The output of a Lua program that must succeed.
function download.lua(source, options)
  return download.output({ "run", files.mod(source) }, options)
end

return download
