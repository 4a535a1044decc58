-- Draws the chosen map's cells, as the game has them in memory, in the colours of their flags.

---@class Map An address is -1 where there is none.
---@field cell integer
---@field width integer in cells
---@field height integer
---@field x integer its origin
---@field y integer
---@field cells integer the address of its first cell, unless the game has a pointer to that
---@field across integer
---@field down integer
---@field readable boolean false if only the game's routine can give its cells
---@field own_flags integer the address of the game's own table
---@field flags integer[] by tile, or with such a table by its bytes; from 0
---@field colours integer[] by the lowest flag
---@field shapes table<string, Box[]> by "t" and the tile: the rectangles to draw in its cell

---@class Terrain
---@field number Array which map is chosen
---@field cells Array
---@field cells_hi Array
---@field scrolls boolean
---@field watched boolean some routine that reads the map is known
---@field banked_start integer
---@field banked_end integer
---@field maps Map[]

---@alias Patch { map: Map, column: integer, row: integer, rows: { tile: integer, flags: integer }[][] }

---@type Game, table
local game, actors = ...

--- The camera may yet move after a routine has run.
local MARGIN = 32
local WIDTH, HEIGHT, NO_CAMERA = 256, 240, { x = 0, y = 0 }

local terrain, layer = game.terrain, {}

---@type Patch?, boolean
local patch, read_in_frame = nil, false

---@param peek Peek
---@return Map?
---@return integer? address of its first cell
local function chosen(peek)
    local map = terrain and terrain.maps[actors.read_byte(peek, terrain.number, 0) + 1]
    if map and map.readable then
        return map, terrain.cells and actors.read_word(peek, terrain.cells, terrain.cells_hi, 0) or map.cells
    end
end

--- Whether another bank may be in view once the map's routine has returned.
---@param map Map
---@param first integer
---@return boolean
local function may_be_hidden(map, first)
    return (first >= terrain.banked_start and first < terrain.banked_end)
        or (map.own_flags >= terrain.banked_start and map.own_flags < terrain.banked_end)
end

---@param first integer a pixel
---@param pixels integer
---@param cell integer
---@param count integer
---@return integer, integer cells the first and the last of the map's that have any of them
local function cells_over(first, pixels, cell, count)
    return math.max(math.floor(first / cell), 0), math.min(math.floor((first + pixels - 1) / cell), count - 1)
end

---@param peek Peek
---@param map Map
---@param first integer
---@param camera Point
---@param margin integer
---@return Patch
local function read(peek, map, first, camera, margin)
    camera = terrain.scrolls and camera or NO_CAMERA
    local left, right = cells_over(camera.x - map.x - margin, WIDTH + 2 * margin, map.cell, map.width)
    local top, bottom = cells_over(camera.y - map.y - margin, HEIGHT + 2 * margin, map.cell, map.height)
    local rows, known = {}, {}
    for row = top, bottom do
        local cells = {}
        for column = left, right do
            local tile = peek((first + column * map.across + row * map.down) % 0x10000)
            if not known[tile] then
                local byte = map.own_flags < 0 and tile or peek((map.own_flags + tile) % 0x10000)
                known[tile] = { tile = tile, flags = map.flags[byte + 1] }
            end
            cells[column - left + 1] = known[tile]
        end
        rows[row - top + 1] = cells
    end
    return { map = map, column = left, row = top, rows = rows }
end

--- A routine that reads the map has been entered, so its bank is in view.
---@param peek Peek
---@param camera Point
function layer.enter(peek, camera)
    local map, first = chosen(peek)
    if map and not read_in_frame and may_be_hidden(map, first) then
        patch, read_in_frame = read(peek, map, first, camera, MARGIN), true
    end
end

---@param map Map
---@param flags integer
---@return integer
local function colour_of(map, flags)
    local flag = 1
    while flags % 2 == 0 do
        flags, flag = math.floor(flags / 2), flag + 1
    end
    return map.colours[flag]
end

--- Whole cells side by side that have the same flags are one rectangle.
---@param shapes Shape[]
---@param cells { tile: integer, flags: integer }[]
---@param x integer the first one's place in the picture
---@param y integer
local function add_row(shapes, cells, x, y)
    local map, run, run_flags = patch.map, nil, 0
    for index, cell in ipairs(cells) do
        local left = x + (index - 1) * map.cell
        local flags = left > -map.cell and left < WIDTH and cell.flags or 0
        local parts = flags > 0 and map.shapes["t" .. cell.tile]
        if run and flags == run_flags and not parts then
            run.right = left + map.cell - 1
        else
            for _, part in ipairs(flags > 0 and (parts or { { 0, 0, map.cell, map.cell } }) or {}) do
                run = actors.box_at(part, left, y)
                table.insert(shapes, { rect = run, rgb = colour_of(map, flags), tint = game.cell_tint })
            end
            run, run_flags = flags > 0 and not parts and run or nil, flags
        end
    end
end

--- Ends the frame, and adds the cells to `shapes`.
---@param peek Peek
---@param camera Point
---@param shapes Shape[]
function layer.finish(peek, camera, shapes)
    local map, first = chosen(peek)
    if not map then
        patch = nil
    elseif not (terrain.watched and may_be_hidden(map, first)) then
        patch = read(peek, map, first, camera, 0)
    end
    read_in_frame = false
    camera = patch and terrain.scrolls and camera or NO_CAMERA
    for index, cells in ipairs(patch and patch.rows or {}) do
        local cell = patch.map.cell
        local y = patch.map.y + (patch.row + index - 1) * cell - camera.y
        if y > -cell and y < HEIGHT then
            add_row(shapes, cells, patch.map.x + patch.column * cell - camera.x, y)
        end
    end
end

function layer.forget()
    patch, read_in_frame = nil, false
end

return layer
