-- Follows the routines that move a box, and draws where each box last came from and the sides that it touched.

---@alias Mover { group: integer, box: integer }
---@alias Register fun(name: "a"|"x"|"sp"): integer
---@alias Move { mover: Mover, index: integer, from: Rect, to: Rect, slot: Slot, touched: integer }

---@type Game, table
local game, actors = ...

local STACK, BAR = 0x100, 2
local LEFT, RIGHT, TOP, BOTTOM, CRUSHED = 1, 2, 4, 8, 32

local moves = {}

---@type { mover: Mover, index: integer, from: Rect, back: integer }?
local under_way
---@type Move[], Move[]
local of_frame, before = {}, {}

---@param peek Peek
---@param mover Mover
---@param register Register
---@return integer back the address that the routine will return to
function moves.enter(peek, mover, register)
    local group, sp = game.groups[mover.group], register("sp")
    local index = group.slots > 1 and register("x") or 0
    local back = (peek(STACK + (sp + 1) % 256) + peek(STACK + (sp + 2) % 256) * 256 + 1) % 0x10000
    local from = index < group.slots and actors.place(actors.read_one(peek, group, index), mover.box)
    under_way = from and { mover = mover, index = index, from = from, back = back } or nil
    return back
end

---@param mover Mover
---@param index integer
---@return Move?
local function find(mover, index)
    for _, move in ipairs(of_frame) do
        if move.mover.group == mover.group and move.mover.box == mover.box and move.index == index then
            return move
        end
    end
end

--- One frame's moves of a box count as one.
---@param peek Peek
---@param address integer where the CPU is
---@param register Register
function moves.leave(peek, address, register)
    if not under_way or under_way.back ~= address then
        return
    end
    local mover, index = under_way.mover, under_way.index
    local slot = actors.read_one(peek, game.groups[mover.group], index)
    local move, touched = find(mover, index), register("a")
    if not move then
        move = { mover = mover, index = index, from = under_way.from, touched = 0 }
        table.insert(of_frame, move)
    end
    move.slot, move.to = slot, actors.place(slot, mover.box) or move.from
    move.touched = move.touched + touched - actors.masked(move.touched, touched)
    under_way = nil
end

---@param shapes Shape[]
---@param move Move
---@param camera Point
local function add_move(shapes, move, camera)
    local to = actors.to_picture(move.to, camera)
    local marks = {
        { LEFT, { left = to.left - BAR, top = to.top, right = to.left - 1, bottom = to.bottom } },
        { RIGHT, { left = to.right + 1, top = to.top, right = to.right + BAR, bottom = to.bottom } },
        { TOP, { left = to.left, top = to.top - BAR, right = to.right, bottom = to.top - 1 } },
        { BOTTOM, { left = to.left, top = to.bottom + 1, right = to.right, bottom = to.bottom + BAR } },
        { CRUSHED, to },
    }
    table.insert(shapes, { rect = actors.to_picture(move.from, camera), rgb = game.move_rgb, tint = 0 })
    for _, mark in ipairs(marks) do
        if actors.masked(move.touched, mark[1]) > 0 then
            table.insert(shapes, { rect = mark[2], rgb = game.touch_rgb, tint = game.touch_tint })
        end
    end
end

--- Ends the frame. A box that has stayed where it was keeps its last move.
---@param scene Scene
function moves.finish(scene)
    for _, move in ipairs(before) do
        local slot = scene.slots[move.mover.group][move.index + 1]
        if slot.x == move.slot.x and slot.y == move.slot.y and actors.place(slot, move.mover.box)
            and not find(move.mover, move.index) then
            table.insert(of_frame, move)
        end
    end
    for _, move in ipairs(of_frame) do
        add_move(scene.shapes, move, scene.cameras[move.mover.group])
    end
    of_frame, before = {}, of_frame
end

function moves.forget()
    under_way, of_frame, before = nil, {}, {}
end

return moves
