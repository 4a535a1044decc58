-- Reads the game's slots from memory, and works out its boxes and hits, a frame at a time.

---@alias Box integer[] x, y, width and height from the origin; empty if the frame lacks the box
---@alias Array { address: integer, stride: integer }? a byte for each slot; nil is all 0
---@alias Peek fun(address: integer): integer

---@class Frame All fields are nil for a number that marks an empty slot.
---@field place string?
---@field canvas Box?
---@field boxes Box[]? in the order of the group's boxes

---@class Position
---@field x Array
---@field y Array
---@field x_hi Array
---@field y_hi Array

---@class Group: Position
---@field name string
---@field slots integer
---@field world boolean
---@field frame Array
---@field boxes { name: string, rgb: integer }[]
---@field frames Frame[]

---@class Routine
---@field address integer
---@field bank { address: integer, bytes: integer[] } what memory holds while the routine's bank is in view
---@field checks integer[]

---@class Game
---@field box_tint integer an opacity, up to 255
---@field hit_tint integer
---@field hit_rgb integer
---@field groups Group[]
---@field checks { group: integer, box: integer }[][] two sides each
---@field routines Routine[]
---@field camera Position

---@alias Slot { x: integer, y: integer, number: integer, frame: Frame }
---@alias Rect { left: integer, top: integer, right: integer, bottom: integer } Its edges are inside it.
---@alias Shape { rect: Rect, rgb: integer, tint: integer, label: (fun(): string)? }
---@alias Scene { slots: Slot[][], cameras: { x: integer, y: integer }[], shapes: Shape[] } Two are by group.

---@type Game
local game = ...

local SCREEN = { left = 0, top = 0, right = 255, bottom = 255 }
local WORLD = { left = 0, top = 0, right = 65535, bottom = 65535 }
local NO_FRAME, NO_CAMERA = {}, { x = 0, y = 0 }

local scene = {}

---@type Slot[][], Slot[][][]
local seen_by_group, seen_by_check = {}, {}

---@param a Rect?
---@param b Rect?
---@return Rect?
function scene.shared(a, b)
    if not a or not b or a.left > b.right or b.left > a.right or a.top > b.bottom or b.top > a.bottom then
        return nil
    end
    return {
        left = math.max(a.left, b.left), top = math.max(a.top, b.top),
        right = math.min(a.right, b.right), bottom = math.min(a.bottom, b.bottom),
    }
end

---@param peek Peek
---@param array Array
---@param index integer
---@return integer
local function read_byte(peek, array, index)
    return array and peek((array.address + index * array.stride) % 0x10000) or 0
end

---@param peek Peek
---@param low Array
---@param high Array
---@param index integer
---@return integer
local function read_word(peek, low, high, index)
    return read_byte(peek, low, index) + read_byte(peek, high, index) * 256
end

---@param peek Peek
---@param group Group
---@return Slot[]
local function read_slots(peek, group)
    local slots = {}
    for index = 0, group.slots - 1 do
        local number = read_byte(peek, group.frame, index)
        slots[index + 1] = {
            x = read_word(peek, group.x, group.x_hi, index),
            y = read_word(peek, group.y, group.y_hi, index),
            number = number,
            frame = group.frames[number + 1] or NO_FRAME,
        }
    end
    return slots
end

---@param peek Peek
---@param routine Routine
---@return boolean
local function is_in_view(peek, routine)
    for index, byte in ipairs(routine.bank.bytes) do
        if peek(routine.bank.address + index - 1) ~= byte then
            return false
        end
    end
    return true
end

--- A group is shown as the frame's first check saw it, before the game acted on any hit.
---@param peek Peek
---@param checks integer[]
local function read_checks(peek, checks)
    for _, check in ipairs(checks) do
        seen_by_check[check] = {}
        for index, side in ipairs(game.checks[check]) do
            local slots = read_slots(peek, game.groups[side.group])
            seen_by_check[check][index] = slots
            seen_by_group[side.group] = seen_by_group[side.group] or slots
        end
    end
end

--- An emulator may keep only one callback for an address, and routines in several banks may share it.
---@param peek Peek
---@param address integer where the CPU is
function scene.enter(peek, address)
    for _, routine in ipairs(game.routines) do
        if routine.address == address and is_in_view(peek, routine) then
            read_checks(peek, routine.checks)
        end
    end
end

--- A box is cut off at the edge of its field, and never wraps.
---@param group Group
---@param slot Slot
---@param box integer
---@return Rect?
local function place(group, slot, box)
    local offsets = slot.frame.boxes and slot.frame.boxes[box]
    if not offsets or #offsets == 0 then
        return nil
    end
    local left, top = slot.x + offsets[1], slot.y + offsets[2]
    local whole = { left = left, top = top, right = left + offsets[3] - 1, bottom = top + offsets[4] - 1 }
    return scene.shared(whole, group.world and WORLD or SCREEN)
end

---@param rect Rect
---@param camera { x: integer, y: integer }
---@return Rect
local function to_picture(rect, camera)
    return {
        left = rect.left - camera.x, top = rect.top - camera.y,
        right = rect.right - camera.x, bottom = rect.bottom - camera.y,
    }
end

---@param result Scene
---@param number integer the group's
local function add_boxes(result, number)
    local group = game.groups[number]
    for index, slot in ipairs(result.slots[number]) do
        for box, style in ipairs(group.boxes) do
            local rect = place(group, slot, box)
            if rect then
                ---@return string
                local function label()
                    return string.format("%s[%d].%s\n%s\nleft %d, right %d, top %d, bottom %d", group.name, index - 1,
                        style.name, slot.frame.place, rect.left, rect.right, rect.top, rect.bottom)
                end
                local shown = to_picture(rect, result.cameras[number])
                table.insert(result.shapes, { rect = shown, rgb = style.rgb, tint = game.box_tint, label = label })
            end
        end
    end
end

---@param result Scene
---@param peek Peek
---@param check integer
local function add_hits(result, peek, check)
    local a, b = game.checks[check][1], game.checks[check][2]
    local rects = { {}, {} }
    for index, side in ipairs(game.checks[check]) do
        local group = game.groups[side.group]
        for number, slot in ipairs(seen_by_check[check] and seen_by_check[check][index] or read_slots(peek, group)) do
            rects[index][number] = place(group, slot, side.box) or false
        end
    end
    local same_group = a.group == b.group
    for i, rect in ipairs(rects[1]) do
        -- One box against itself: each pair comes once.
        for j = (same_group and a.box == b.box) and i + 1 or 1, rect and #rects[2] or 0 do
            local shared = not (same_group and i == j) and scene.shared(rect, rects[2][j])
            if shared then
                table.insert(result.shapes,
                    { rect = to_picture(shared, result.cameras[a.group]), rgb = game.hit_rgb, tint = game.hit_tint })
            end
        end
    end
end

--- Before a game sets its groups up, their memory is all one value, which would put every slot in one place.
---@param groups Slot[][]
---@return boolean
local function is_blank(groups)
    local value = groups[1][1].number
    for _, slots in ipairs(groups) do
        for _, slot in ipairs(slots) do
            if slot.number ~= value or slot.x % 256 ~= value or slot.y % 256 ~= value then
                return false
            end
        end
    end
    return true
end

function scene.forget()
    seen_by_group, seen_by_check = {}, {}
end

--- Ends the frame. What no routine has read is read now.
---@param peek Peek
---@return Scene?
function scene.finish(peek)
    local camera = {
        x = read_word(peek, game.camera.x, game.camera.x_hi, 0),
        y = read_word(peek, game.camera.y, game.camera.y_hi, 0),
    }
    local result = { slots = {}, cameras = {}, shapes = {} }
    for number, group in ipairs(game.groups) do
        result.slots[number] = seen_by_group[number] or read_slots(peek, group)
        result.cameras[number] = group.world and camera or NO_CAMERA
    end
    if not next(seen_by_check) and is_blank(result.slots) then
        return nil
    end
    for number = 1, #game.groups do
        add_boxes(result, number)
    end
    for check = 1, #game.checks do
        add_hits(result, peek, check)
    end
    scene.forget()
    return result
end

return scene
