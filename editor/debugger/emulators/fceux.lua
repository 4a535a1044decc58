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

for _, routine in ipairs(overlay.routines) do
    memory.registerexec(routine.address, function()
        overlay.enter(memory.readbyte, routine.address)
    end)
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
