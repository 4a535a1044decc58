-- Reads a game's slots from memory, however they are stored, and places their boxes.

---@alias Box integer[] x, y, width and height from the origin; empty if the frame lacks the box
---@alias Array { address: integer, stride: integer }? a byte for each slot; nil is all 0
---@alias Arena { last: integer, period_x: integer, period_y: integer } a period is 0 unless that axis wraps
---@alias Peek fun(address: integer): integer

---@class Frame All fields are nil for a state that marks an empty slot.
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
---@field pixel integer what one pixel adds to a position: 1, or 16
---@field frame Array
---@field facing Array
---@field live Array
---@field frame_mask integer
---@field facing_mask integer
---@field live_mask integer
---@field dead integer the live byte of an empty slot, or -1
---@field boxes { name: string, rgb: integer, arena: Arena }[]
---@field frames Frame[] by state: the frame byte, plus 256 if the facing byte says left

---@alias Slot { x: integer, y: integer, frame: Frame }
---@alias Rect { left: integer, top: integer, right: integer, bottom: integer } Its edges are inside it.

local FACES_LEFT, NO_FRAME = 256, {}

local actors = {}

---@param a Rect?
---@param b Rect?
---@return Rect?
function actors.shared(a, b)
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
function actors.read_byte(peek, array, index)
    return array and peek((array.address + index * array.stride) % 0x10000) or 0
end

---@param peek Peek
---@param low Array
---@param high Array
---@param index integer
---@return integer
function actors.read_word(peek, low, high, index)
    return actors.read_byte(peek, low, index) + actors.read_byte(peek, high, index) * 256
end

--- Lua 5.1 has no operators for bits.
---@param byte integer
---@param mask integer
---@return integer
function actors.masked(byte, mask)
    if mask == 255 or byte == 0 then
        return byte
    end
    local result, bit = 0, 1
    while bit <= mask do
        if byte % (2 * bit) >= bit and mask % (2 * bit) >= bit then
            result = result + bit
        end
        bit = 2 * bit
    end
    return result
end

---@param peek Peek
---@param group Group
---@param index integer from 0
---@return Slot
function actors.read_one(peek, group, index)
    local left = actors.masked(actors.read_byte(peek, group.facing, index), group.facing_mask) ~= 0
    local state = actors.masked(actors.read_byte(peek, group.frame, index), group.frame_mask)
    local live = actors.masked(actors.read_byte(peek, group.live, index), group.live_mask) ~= group.dead
    return {
        x = math.floor(actors.read_word(peek, group.x, group.x_hi, index) / group.pixel),
        y = math.floor(actors.read_word(peek, group.y, group.y_hi, index) / group.pixel),
        frame = live and group.frames[state + (left and FACES_LEFT or 0) + 1] or NO_FRAME,
    }
end

---@param peek Peek
---@param group Group
---@return Slot[]
function actors.read(peek, group)
    local all = {}
    for index = 1, group.slots do
        all[index] = actors.read_one(peek, group, index - 1)
    end
    return all
end

---@param box Box
---@param x integer
---@param y integer
---@return Rect
function actors.box_at(box, x, y)
    return { left = x + box[1], top = y + box[2], right = x + box[1] + box[3] - 1, bottom = y + box[2] + box[4] - 1 }
end

---@param slot Slot
---@param box integer
---@return Rect? rect not cut off
function actors.place(slot, box)
    local offsets = slot.frame.boxes and slot.frame.boxes[box]
    return offsets and #offsets > 0 and actors.box_at(offsets, slot.x, slot.y) or nil
end

---@param rect Rect
---@param x integer
---@param y integer
---@return Rect
function actors.shifted(rect, x, y)
    return { left = rect.left + x, top = rect.top + y, right = rect.right + x, bottom = rect.bottom + y }
end

---@param value integer
---@param period integer
---@return integer multiple the greatest that is not above the value; 0 if there is no period
local function whole_periods(value, period)
    return period > 0 and value - value % period or 0
end

--- The parts of the field that a rectangle covers.
---@param arena Arena
---@param rect Rect?
---@return Rect[]
function actors.cut_at_seams(arena, rect)
    local pieces, field = {}, { left = 0, top = 0, right = arena.last, bottom = arena.last }
    if not rect then
        return pieces
    end
    local x, y = whole_periods(rect.left, arena.period_x), whole_periods(rect.top, arena.period_y)
    for down = 0, arena.period_y > 0 and 1 or 0 do
        for across = 0, arena.period_x > 0 and 1 or 0 do
            local moved = actors.shifted(rect, -x - across * arena.period_x, -y - down * arena.period_y)
            pieces[#pieces + 1] = actors.shared(moved, field)
        end
    end
    return pieces
end

--- What two boxes share, once the second is taken round to be nearest the first.
---@param arena Arena
---@param a Rect
---@param b Rect
---@return Rect?
function actors.shared_in(arena, a, b)
    local x = whole_periods(math.floor((a.left + a.right - b.left - b.right + arena.period_x) / 2), arena.period_x)
    local y = whole_periods(math.floor((a.top + a.bottom - b.top - b.bottom + arena.period_y) / 2), arena.period_y)
    return actors.shared(a, (x ~= 0 or y ~= 0) and actors.shifted(b, x, y) or b)
end

---@param rect Rect
---@param camera { x: integer, y: integer }
---@return Rect
function actors.to_picture(rect, camera)
    return actors.shifted(rect, -camera.x, -camera.y)
end

return actors
