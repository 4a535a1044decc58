-- Works out the game's boxes and hits, a frame at a time, and adds the map layer.

---@class Routine
---@field address integer
---@field bank { address: integer, bytes: integer[] } what memory holds while the routine's bank is in view
---@field checks integer[]
---@field reads_map boolean
---@field mover Mover?

---@class Game
---@field show_map boolean
---@field box_tint integer an opacity, up to 255
---@field hit_tint integer
---@field hit_rgb integer
---@field groups Group[]
---@field checks { group: integer, box: integer, arena: Arena }[][] two sides each
---@field routines Routine[]
---@field camera Position
---@field terrain Terrain?
---@field cell_tint integer
---@field move_rgb integer
---@field touch_rgb integer
---@field touch_tint integer

---@alias Shape { rect: Rect, rgb: integer, tint: integer, label: (fun(): string)? }
---@alias Scene { slots: Slot[][], cameras: { x: integer, y: integer }[], shapes: Shape[] } Two are by group.

---@type Game, table, table, table
local game, actors, map, moves = ...

local NO_CAMERA = { x = 0, y = 0 }

local scene = {}

---@type Slot[][], Slot[][][]
local seen_by_group, seen_by_check = {}, {}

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
            local slots = actors.read(peek, game.groups[side.group])
            seen_by_check[check][index] = slots
            seen_by_group[side.group] = seen_by_group[side.group] or slots
        end
    end
end

---@param peek Peek
---@return Point
local function read_camera(peek)
    return {
        x = actors.read_word(peek, game.camera.x, game.camera.x_hi, 0),
        y = actors.read_word(peek, game.camera.y, game.camera.y_hi, 0),
    }
end

--- An emulator may keep only one callback for an address, and routines in several banks may share it.
---@param peek Peek
---@param address integer where the CPU is
---@param register Register
---@return integer? address a move's way back, where it must be called too
function scene.enter(peek, address, register)
    local back
    moves.leave(peek, address, register)
    for _, routine in ipairs(game.routines) do
        if routine.address == address and is_in_view(peek, routine) then
            read_checks(peek, routine.checks)
            if routine.reads_map and game.show_map then
                map.enter(peek, read_camera(peek))
            end
            if routine.mover and game.show_map then
                back = moves.enter(peek, routine.mover, register)
            end
        end
    end
    return back
end

---@param result Scene
---@param number integer the group's
local function add_boxes(result, number)
    local group = game.groups[number]
    for index, slot in ipairs(result.slots[number]) do
        for box, style in ipairs(group.boxes) do
            for _, rect in ipairs(actors.cut_at_seams(style.arena, actors.place(slot, box))) do
                ---@return string
                local function label()
                    return string.format("%s[%d].%s\n%s\nleft %d, right %d, top %d, bottom %d", group.name, index - 1,
                        style.name, slot.frame.place, rect.left, rect.right, rect.top, rect.bottom)
                end
                local shown = actors.to_picture(rect, result.cameras[number])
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
        for number, slot in ipairs(seen_by_check[check] and seen_by_check[check][index] or actors.read(peek, group)) do
            rects[index][number] = actors.place(slot, side.box) or false
        end
    end
    local same_group = a.group == b.group
    for i, rect in ipairs(rects[1]) do
        -- One box against itself: each pair comes once.
        for j = (same_group and a.box == b.box) and i + 1 or 1, rect and #rects[2] or 0 do
            local shared = rects[2][j] and not (same_group and i == j) and actors.shared_in(a.arena, rect, rects[2][j])
            for _, piece in ipairs(actors.cut_at_seams(a.arena, shared or nil)) do
                local shown = actors.to_picture(piece, result.cameras[a.group])
                table.insert(result.shapes, { rect = shown, rgb = game.hit_rgb, tint = game.hit_tint })
            end
        end
    end
end

--- Before a game sets its groups up, their memory is all one value, which would put every slot in one place.
---@param peek Peek
---@return boolean
local function is_blank(peek)
    local value = actors.read_byte(peek, game.groups[1].x, 0)
    for _, group in ipairs(game.groups) do
        for index = 0, group.slots - 1 do
            if actors.read_byte(peek, group.frame, index) ~= value or actors.read_byte(peek, group.x, index) ~= value
                or actors.read_byte(peek, group.y, index) ~= value then
                return false
            end
        end
    end
    return true
end

function scene.forget()
    seen_by_group, seen_by_check = {}, {}
    map.forget()
    moves.forget()
end

--- Ends the frame. What no routine has read is read now.
---@param peek Peek
---@return Scene?
function scene.finish(peek)
    local camera = read_camera(peek)
    local result = { slots = {}, cameras = {}, shapes = {} }
    for number, group in ipairs(game.groups) do
        result.slots[number] = seen_by_group[number] or actors.read(peek, group)
        result.cameras[number] = group.world and camera or NO_CAMERA
    end
    if not next(seen_by_check) and is_blank(peek) then
        return nil
    end
    if game.show_map then
        map.finish(peek, camera, result.shapes)
        moves.finish(result)
    end
    for number = 1, #game.groups do
        add_boxes(result, number)
    end
    for check = 1, #game.checks do
        add_hits(result, peek, check)
    end
    seen_by_group, seen_by_check = {}, {}
    return result
end

return scene
