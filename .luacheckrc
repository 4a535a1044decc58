-- FCEUX has Lua 5.1 and Mesen 5.4, so scripts keep to what both have.
std = "min"
max_line_length = 120

local fceux = { "emu", "gui", "input", "joypad", "memory", "savestate" }
files["**/fceux.lua"] = { read_globals = fceux }
files["**/fceux_driver.lua"] = { std = "lua51", globals = fceux }
files["**/mesen.lua"] = { read_globals = { "emu" } }
files["**/mesen_mock.lua"] = { std = "lua54" }
