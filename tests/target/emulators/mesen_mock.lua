-- Stands in for the part of Mesen 2's script API that overlay.lua uses, and is stricter than it about arguments.
-- It replays trace.txt, and prints the record that journey.h describes. The two arguments are the mouse's place.

local pointer = { x = math.tointeger(tonumber(arg[1])), y = math.tointeger(tonumber(arg[2])) }

---@type string, table<integer, integer>
local ram_in_hex, oam = "", {}
--- The ROM on both sides of the instruction being run.
---@type string, integer
local code_in_hex, code_start = "", 0
--- The rest of the ROM, and the registers.
---@type string, table<string, integer>
local rom_in_hex, state = "", {}
local in_callback = false
---@type table<integer, function>, table<table, function>
local on_exec, on_event = {}, {}
---@type string[], string?
local drawn, awaited_outline = {}, nil

--- A table whose missing keys are errors, as a nil enum is in Mesen.
---@param members table
---@return table
local function strict(members)
    return setmetatable(members, { __index = function(_, key) error("there is no " .. tostring(key), 2) end })
end

---@param ... any
local function assert_integers(...)
    for i = 1, select("#", ...) do
        assert(math.type((select(i, ...))) == "integer", "not an integer")
    end
end

local emu = strict {
    memType = strict { nesDebug = {}, nesSpriteRam = {} },
    callbackType = strict { exec = {} },
    eventType = strict { endFrame = {}, stateLoaded = {} },
}

---@param address integer
---@param memory_type table
---@param signed boolean
---@return integer
function emu.read(address, memory_type, signed)
    assert_integers(address)
    assert(signed == false)
    if memory_type == emu.memType.nesSpriteRam then
        assert(address >= 0 and address < 256)
        return oam[address] or 0xFF
    end
    assert(memory_type == emu.memType.nesDebug and address >= 0 and address <= 0xFFFF)
    for _, part in ipairs({ { ram_in_hex, 0 }, { code_in_hex, code_start }, { rom_in_hex, 0x8000 } }) do
        local hex, offset = part[1], address - part[2]
        if offset >= 0 and offset < #hex // 2 then
            return tonumber(hex:sub(offset * 2 + 1, offset * 2 + 2), 16)
        end
    end
    return 0
end

---@param callback function
---@param callback_type table
---@param address integer
function emu.addMemoryCallback(callback, callback_type, address)
    assert_integers(address)
    assert(type(callback) == "function" and callback_type == emu.callbackType.exec)
    assert(not in_callback, "Mesen is going through its list of callbacks")
    on_exec[address] = callback
end

---@return table<string, integer>
function emu.getState()
    return strict(state)
end

---@param callback function
---@param event table
function emu.addEventCallback(callback, event)
    assert(type(callback) == "function" and type(event) == "table")
    on_event[event] = callback
end

--- A shape is a filled rectangle and then its opaque outline. The colour's top byte is its transparency.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param colour integer
---@param fill boolean
function emu.drawRectangle(x, y, width, height, colour, fill)
    assert_integers(x, y, width, height, colour)
    local shape = string.format("%d %d %d %d %06X", x, y, x + width - 1, y + height - 1, colour & 0xFFFFFF)
    if fill then
        assert(not awaited_outline)
        awaited_outline = shape
        table.insert(drawn, string.format("%s %d;", shape, 255 - (colour >> 24)))
    else
        assert(shape == awaited_outline and colour >> 24 == 0)
        awaited_outline = nil
    end
end

---@param x integer
---@param y integer
---@param text string
---@param colour integer
---@param background integer
function emu.drawString(x, y, text, colour, background)
    assert_integers(x, y, colour, background)
    local file = assert(io.open("label.txt", "wb"))
    file:write(text)
    file:close()
end

---@return { x: integer, y: integer }
function emu.getMouseState()
    return pointer
end

-- Unless the user allows them, Mesen leaves out io, os and loading files.
local sandbox = strict { emu = emu, math = math, string = string, table = table, ipairs = ipairs, next = next }
assert(loadfile("overlay.lua", "t", sandbox))()

local started = false
for line in io.lines("trace.txt") do
    local event, rest = line:match("^(%a+) ?(.*)")
    if event == "start" then
        started = true
    elseif event == "rom" then
        rom_in_hex = rest
    elseif event == "exec" then
        local address, a, x, sp
        address, a, x, sp, ram_in_hex, code_in_hex = rest:match("(%d+) (%d+) (%d+) (%d+) (%x+) (%x+)")
        state = { ["cpu.a"] = tonumber(a), ["cpu.x"] = tonumber(x), ["cpu.sp"] = tonumber(sp) }
        in_callback = true
        code_start = tonumber(address) - #code_in_hex // 4
        local callback = on_exec[tonumber(address)]
        assert(not callback or callback(tonumber(address), 0) == nil, "a result would replace the byte that was read")
        in_callback = false
    else
        code_in_hex = ""
        ram_in_hex, oam, drawn = rest:match("%x+"), {}, {}
        for number, x, y in rest:sub(#ram_in_hex):gmatch("(%d+),(%d+),(%d+)") do
            oam[tonumber(number) * 4], oam[tonumber(number) * 4 + 3] = tonumber(y) - 1, tonumber(x)
        end
        on_event[emu.eventType.endFrame]()
        assert(not awaited_outline)
        if started then
            print(table.concat(drawn))
        end
    end
end
