-- Connects the overlay to FCEUX.

---@type Overlay
local overlay = ...

local OAM_DMA, LABEL_X, LABEL_Y = 0x4014, 4, 12

--- FCEUX gives no way to read the sprite table, so this is the page that was last copied into it.
local oam = string.rep("\255", 256)

---@param index integer
---@return integer
local function peek_oam(index)
    return oam:byte(index + 1)
end

---@param rgb integer
---@param opacity integer up to 255
---@return string
local function colour(rgb, opacity)
    return string.format("#%06X%02X", rgb, opacity)
end

memory.registerwrite(OAM_DMA, function(_, _, page)
    oam = page and memory.readbyterange(page * 256, 256) or oam
end)

---@type Register
local function register(name)
    return memory.getregister(name == "sp" and "s" or name)
end

local watched = {}

---@param address integer?
local function watch(address)
    if address and not watched[address] then
        watched[address] = true
        memory.registerexec(address, function()
            watch(overlay.enter(memory.readbyte, address, register))
        end)
    end
end

for _, routine in ipairs(overlay.routines) do
    watch(routine.address)
end

emu.registerafter(function()
    overlay.end_frame(memory.readbyte, peek_oam)
end)

savestate.registerload(overlay.forget)

gui.register(function()
    for _, shape in ipairs(overlay.shapes()) do
        local rect = shape.rect
        gui.box(rect.left, rect.top, rect.right, rect.bottom, colour(shape.rgb, shape.tint), colour(shape.rgb, 255))
    end
    local pointer = input.get()
    local label = overlay.label_at(pointer.xmouse, pointer.ymouse)
    if label then
        gui.text(LABEL_X, LABEL_Y, label, "white", "black")
    end
end)
