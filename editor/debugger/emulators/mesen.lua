-- Connects the overlay to Mesen 2.

---@type Overlay
local overlay = ...

local LABEL_X, LABEL_Y, WHITE, BLACK = 4, 12, 0xFFFFFF, 0x000000

---@param address integer
---@return integer
local function peek(address)
    return emu.read(address, emu.memType.nesDebug, false)
end

---@param index integer
---@return integer
local function peek_oam(index)
    return emu.read(index, emu.memType.nesSpriteRam, false)
end

--- The top byte is transparency: 0 is opaque.
---@param rgb integer
---@param opacity integer up to 255
---@return integer
local function colour(rgb, opacity)
    return (255 - opacity) * 0x1000000 + rgb
end

---@type Register
local function register(name)
    return emu.getState()["cpu." .. name]
end

--- An address that a callback asks for waits for the frame's end, since Mesen is going through its callbacks.
local watched, wanted = {}, {}

---@param address integer
local function watch(address)
    if not watched[address] then
        watched[address] = true
        emu.addMemoryCallback(function()
            wanted[#wanted + 1] = overlay.enter(peek, address, register)
        end, emu.callbackType.exec, address)
    end
end

for _, routine in ipairs(overlay.routines) do
    watch(routine.address)
end

emu.addEventCallback(overlay.forget, emu.eventType.stateLoaded)

emu.addEventCallback(function()
    for _, address in ipairs(wanted) do
        watch(address)
    end
    wanted = {}
    overlay.end_frame(peek, peek_oam)
    for _, shape in ipairs(overlay.shapes()) do
        local rect = shape.rect
        local width, height = rect.right - rect.left + 1, rect.bottom - rect.top + 1
        emu.drawRectangle(rect.left, rect.top, width, height, colour(shape.rgb, shape.tint), true)
        emu.drawRectangle(rect.left, rect.top, width, height, shape.rgb, false)
    end
    local pointer = emu.getMouseState()
    local label = overlay.label_at(pointer.x, pointer.y)
    if label then
        emu.drawString(LABEL_X, LABEL_Y, label, WHITE, BLACK)
    end
end, emu.eventType.endFrame)
