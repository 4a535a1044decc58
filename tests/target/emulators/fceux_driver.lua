-- Runs overlay.lua in FCEUX by plan.txt, and writes the record that journey.h describes.

local BUTTONS = { a = "A", b = "B" }

---@param name string
---@param text string
local function save(name, text)
    local file = assert(io.open(name, "wb"))
    file:write(text)
    file:close()
end

--- FCEUX waits for a click after an error, and may crash while it closes, so the verdict goes in a file.
---@param verdict string
local function finish(verdict)
    save("verdict.txt", verdict)
    os.exit(0)
end

---@param callback function
---@return function
local function guarded(callback)
    return function(...)
        local passed, problem = pcall(callback, ...)
        if not passed then
            finish(problem)
        end
    end
end

---@param library table
---@param name string a function whose last argument is a callback
local function guard_callbacks(library, name)
    local register = library[name]
    library[name] = function(first, second)
        if second then
            register(first, guarded(second))
        else
            register(guarded(first))
        end
    end
end

local plan = assert(io.open("plan.txt"))
local counter, start, longest_boot, pointer_x, pointer_y = plan:read("*n", "*n", "*n", "*n", "*n")
local steps = plan:read("*a")

---@type string[]
local drawn = {}
local real_box, real_text, real_register = gui.box, gui.text, gui.register

function gui.box(left, top, right, bottom, fill, outline)
    local rgb, opacity = string.format("%02X%02X%02X", gui.parsecolor(fill)), select(4, gui.parsecolor(fill))
    assert(string.format("%02X%02X%02X%02X", gui.parsecolor(outline)) == rgb .. "FF", "the outline is another colour")
    table.insert(drawn, string.format("%d %d %d %d %s %d;", left, top, right, bottom, rgb, opacity))
    real_box(left, top, right, bottom, fill, outline)
end

function gui.text(x, y, text, ...)
    save("label.txt", text)
    real_text(x, y, text, ...)
end

function gui.register(draw)
    real_register(guarded(function()
        drawn = {}
        draw()
    end))
end

local real_input = input.get
function input.get()
    local state = real_input()
    assert(state.xmouse and state.ymouse)
    return { xmouse = pointer_x, ymouse = pointer_y }
end

guard_callbacks(memory, "registerexec")
guard_callbacks(memory, "registerwrite")
guard_callbacks(emu, "registerafter")
guarded(dofile)("overlay.lua")

-- The faster modes skip the drawing of frames.
emu.speedmode("nothrottle")
while memory.readbyte(counter) ~= start do
    if emu.framecount() > longest_boot then
        finish("the counter never reached its start")
    end
    emu.frameadvance()
end

local record = {}
for key, frames in steps:gmatch("(%a+) (%d+)") do
    for _ = 1, tonumber(frames) do
        joypad.set(1, { [BUTTONS[key] or key] = true })
        emu.frameadvance()
        table.insert(record, table.concat(drawn) .. "\n")
    end
end
save("record.txt", table.concat(record))
finish("ok")
