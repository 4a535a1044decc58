-- Reads the game's slots from memory, and works out its boxes and hits, a frame at a time.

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

---@class Routine
---@field address integer
---@field bank { address: integer, bytes: integer[] } what memory holds while the routine's bank is in view
---@field checks integer[]

---@class Game
---@field box_tint integer an opacity, up to 255
---@field hit_tint integer
---@field hit_rgb integer
---@field groups Group[]
---@field checks { group: integer, box: integer, arena: Arena }[][] two sides each
---@field routines Routine[]
---@field camera Position

---@alias Slot { x: integer, y: integer, frame: Frame }
---@alias Rect { left: integer, top: integer, right: integer, bottom: integer } Its edges are inside it.
---@alias Shape { rect: Rect, rgb: integer, tint: integer, label: (fun(): string)? }
---@alias Scene { slots: Slot[][], cameras: { x: integer, y: integer }[], shapes: Shape[] } Two are by group.

---@type Game
local game = ...

local FACES_LEFT = 256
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

--- Lua 5.1 has no operators for bits.
---@param byte integer
---@param mask integer
---@return integer
local function masked(byte, mask)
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
local function read_slot(peek, group, index)
    local left = masked(read_byte(peek, group.facing, index), group.facing_mask) ~= 0
    local state = masked(read_byte(peek, group.frame, index), group.frame_mask) + (left and FACES_LEFT or 0)
    local live = masked(read_byte(peek, group.live, index), group.live_mask) ~= group.dead
    return {
        x = math.floor(read_word(peek, group.x, group.x_hi, index) / group.pixel),
        y = math.floor(read_word(peek, group.y, group.y_hi, index) / group.pixel),
        frame = live and group.frames[state + 1] or NO_FRAME,
    }
end

---@param peek Peek
---@param group Group
---@return Slot[]
local function read_slots(peek, group)
    local slots = {}
    for index = 1, group.slots do
        slots[index] = read_slot(peek, group, index - 1)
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

---@param slot Slot
---@param box integer
---@return Rect? rect not cut off
local function place(slot, box)
    local offsets = slot.frame.boxes and slot.frame.boxes[box]
    if not offsets or #offsets == 0 then
        return nil
    end
    local left, top = slot.x + offsets[1], slot.y + offsets[2]
    return { left = left, top = top, right = left + offsets[3] - 1, bottom = top + offsets[4] - 1 }
end

---@param rect Rect
---@param x integer
---@param y integer
---@return Rect
local function shifted(rect, x, y)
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
local function cut_at_seams(arena, rect)
    local pieces, field = {}, { left = 0, top = 0, right = arena.last, bottom = arena.last }
    if not rect then
        return pieces
    end
    local x, y = whole_periods(rect.left, arena.period_x), whole_periods(rect.top, arena.period_y)
    for down = 0, arena.period_y > 0 and 1 or 0 do
        for across = 0, arena.period_x > 0 and 1 or 0 do
            local moved = shifted(rect, -x - across * arena.period_x, -y - down * arena.period_y)
            pieces[#pieces + 1] = scene.shared(moved, field)
        end
    end
    return pieces
end

--- What two boxes share, once the second is taken round to be nearest the first.
---@param arena Arena
---@param a Rect
---@param b Rect
---@return Rect?
local function shared_in(arena, a, b)
    local x = whole_periods(math.floor((a.left + a.right - b.left - b.right + arena.period_x) / 2), arena.period_x)
    local y = whole_periods(math.floor((a.top + a.bottom - b.top - b.bottom + arena.period_y) / 2), arena.period_y)
    return scene.shared(a, (x ~= 0 or y ~= 0) and shifted(b, x, y) or b)
end

---@param rect Rect
---@param camera { x: integer, y: integer }
---@return Rect
local function to_picture(rect, camera)
    return shifted(rect, -camera.x, -camera.y)
end

---@param result Scene
---@param number integer the group's
local function add_boxes(result, number)
    local group = game.groups[number]
    for index, slot in ipairs(result.slots[number]) do
        for box, style in ipairs(group.boxes) do
            for _, rect in ipairs(cut_at_seams(style.arena, place(slot, box))) do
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
            rects[index][number] = place(slot, side.box) or false
        end
    end
    local same_group = a.group == b.group
    for i, rect in ipairs(rects[1]) do
        -- One box against itself: each pair comes once.
        for j = (same_group and a.box == b.box) and i + 1 or 1, rect and #rects[2] or 0 do
            local shared = rects[2][j] and not (same_group and i == j) and shared_in(a.arena, rect, rects[2][j])
            for _, piece in ipairs(cut_at_seams(a.arena, shared or nil)) do
                table.insert(result.shapes,
                    { rect = to_picture(piece, result.cameras[a.group]), rgb = game.hit_rgb, tint = game.hit_tint })
            end
        end
    end
end

--- Before a game sets its groups up, their memory is all one value, which would put every slot in one place.
---@param peek Peek
---@return boolean
local function is_blank(peek)
    local value = read_byte(peek, game.groups[1].x, 0)
    for _, group in ipairs(game.groups) do
        for index = 0, group.slots - 1 do
            if read_byte(peek, group.frame, index) ~= value or read_byte(peek, group.x, index) ~= value
                or read_byte(peek, group.y, index) ~= value then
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
    if not next(seen_by_check) and is_blank(peek) then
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
