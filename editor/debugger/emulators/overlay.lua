-- Chooses the scene that the picture shows. Most games show a frame's logic one picture later, and some none or two.
-- The hardware sprites tell which: they move as one frame's slots did.

---@alias Point { x: integer, y: integer }

---@class Overlay
---@field routines Routine[]
---@field enter fun(peek: Peek, address: integer, register: Register): integer?

---@type Game, table, table
local game, actors, scene = ...

local LONGEST_LAG, USUAL_LAG, VOTE, SPRITE_SIDE = 2, 1, 64, 16
local PICTURE = { left = 0, top = 0, right = 255, bottom = 239 }

---@class Overlay
local overlay = { routines = game.routines, enter = scene.enter }

---@type table<integer, Scene> by age, from 0
local scenes = {}
---@type table<integer, boolean> by key()
local sprites_before = {}
local lag, votes = USUAL_LAG, { [0] = 0, 0, 0 }

---@param x integer
---@param y integer
---@return integer
local function key(x, y)
    return x * 0x40000 + y
end

--- Sprites are matched by place, not by number, since games shuffle them to flicker.
---@param sprites Point[]
---@param canvas Box
---@param at Point
---@param from Point
---@return boolean
local function shows_move(sprites, canvas, at, from)
    for _, sprite in ipairs(sprites) do
        local x, y = sprite.x - at.x - canvas[1], sprite.y - at.y - canvas[2]
        if x > -SPRITE_SIDE and x < canvas[3] and y > -SPRITE_SIDE and y < canvas[4]
            and sprites_before[key(sprite.x - at.x + from.x, sprite.y - at.y + from.y)] then
            return true
        end
    end
    return false
end

---@param sprites Point[]
---@param group integer
---@param index integer
---@param evidence table<integer, integer> by lag
local function weigh_slot(sprites, group, index, evidence)
    local at, moved = {}, false
    for age = 0, LONGEST_LAG + 1 do
        local slot = scenes[age] and scenes[age].slots[group][index]
        if not slot or not slot.frame.canvas then
            return
        end
        at[age] = { x = slot.x - scenes[age].cameras[group].x, y = slot.y - scenes[age].cameras[group].y }
        moved = moved or at[age].x ~= at[0].x or at[age].y ~= at[0].y
    end
    for age = 0, moved and LONGEST_LAG or -1 do
        if shows_move(sprites, scenes[age].slots[group][index].frame.canvas, at[age], at[age + 1]) then
            evidence[age] = evidence[age] + 1
        end
    end
end

--- Recent evidence outweighs old, so the lag follows a game that slows down.
---@param sprites Point[]
local function vote(sprites)
    local evidence = { [0] = 0, 0, 0 }
    for number, group in ipairs(game.groups) do
        for index = 1, group.slots do
            weigh_slot(sprites, number, index, evidence)
        end
    end
    if evidence[0] == evidence[1] and evidence[1] == evidence[2] then
        return
    end
    for age = 0, LONGEST_LAG do
        votes[age] = math.floor(votes[age] / 2) + evidence[age] * VOTE
    end
    for age = 0, LONGEST_LAG do
        if votes[age] > votes[lag] then
            lag = age
        end
    end
end

---@param peek Peek
---@param peek_oam Peek the sprite table that the picture was drawn from
function overlay.end_frame(peek, peek_oam)
    for age = LONGEST_LAG + 1, 1, -1 do
        scenes[age] = scenes[age - 1]
    end
    scenes[0] = scene.finish(peek)

    local sprites, places = {}, {}
    for entry = 0, 252, 4 do
        local sprite = { x = peek_oam(entry + 3), y = peek_oam(entry) + 1 }
        if sprite.y <= PICTURE.bottom then
            table.insert(sprites, sprite)
            places[key(sprite.x, sprite.y)] = true
        end
    end
    vote(sprites)
    sprites_before = places
end

--- For when the game jumps to another time.
function overlay.forget()
    scenes, sprites_before = {}, {}
    scene.forget()
end

---@return Shape[] shapes those that reach the picture, in the order of drawing
function overlay.shapes()
    local shapes = {}
    for _, shape in ipairs(scenes[lag] and scenes[lag].shapes or {}) do
        if actors.shared(shape.rect, PICTURE) then
            table.insert(shapes, shape)
        end
    end
    return shapes
end

---@param x integer
---@param y integer
---@return string? label of the smallest box at that pixel
function overlay.label_at(x, y)
    local label, least = nil, math.huge
    for _, shape in ipairs(overlay.shapes()) do
        local rect = shape.rect
        local area = (rect.right - rect.left + 1) * (rect.bottom - rect.top + 1)
        if shape.label and area < least and actors.shared(rect, { left = x, top = y, right = x, bottom = y }) then
            label, least = shape.label, area
        end
    end
    return label and label()
end

return overlay
