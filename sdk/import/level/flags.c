/* Tiles' flags, and the part of the cell where they hold.
 *
 * A tile is solid if it says so. It is also solid if it has a collision area, or lies in a solid layer, unless it or
 * the area is marked as something that a body goes through. */
#include "sdk/import/level/tiles.h"

/* What a layer says of its tiles. */
typedef struct {
    uint8_t flags;
    bool is_hint; /* which passes over tiles that show nothing */
} LayerRule;

typedef struct {
    uint8_t flags;
    HkCellMask solid, other;
} Cell;

typedef struct {
    const HkTiling *tiling;
    HkMap *map;
    LayerRule rule;
} Flagger;

static bool add_part(const Flagger *flagger, Cell *cell, const HkPiece *piece, const HkArea *area, uint8_t flags)
{
    HkCellMask mask = {0}, *into = flags & HK_TILE_SOLID ? &cell->solid : &cell->other;
    if (flags && !hk_mask_piece(flagger->tiling->level->reader, &mask, flagger->map->cell, piece, area))
        return false;
    for (int y = 0; y < HK_MAX_CELL; y++)
        into->rows[y] |= mask.rows[y];
    cell->flags |= hk_cell_mask_is_empty(&mask) ? 0 : flags;
    return true;
}

static bool add_piece(const Flagger *flagger, Cell *cell, const HkPiece *piece)
{
    HkReader *reader = flagger->tiling->level->reader;
    const HkTile *tile = hk_piece_tile(piece);
    const GArray *marks = tile ? tile->marks : NULL;
    HkBox part;
    bool is_open = hk_marks_are_open(marks), passed_over = false, has_plain_area = false;
    if (flagger->rule.is_hint && hk_piece_art(piece, &part) && !hk_piece_is_blank(reader, piece, &passed_over))
        return false;
    uint8_t flags = hk_marks_flags(reader, marks, flagger->map->flag_names);
    flags |= is_open || passed_over || flags & HK_TILE_FLOORS ? 0 : flagger->rule.flags;
    uint8_t implied = is_open || flags & HK_TILE_ONE_WAY ? 0 : HK_TILE_SOLID;
    for (guint i = 0; tile && i < tile->areas->len; i++) {
        const HkArea *area = tile->areas->pdata[i];
        bool is_plain = !hk_marks_are_open(area->marks);
        uint8_t own = hk_marks_flags(reader, area->marks, flagger->map->flag_names);
        has_plain_area |= is_plain || own & HK_TILE_ONE_WAY;
        if (!add_part(flagger, cell, piece, area,
                      (uint8_t)(own | (is_plain ? flags | implied : flags & ~HK_TILE_FLOORS))))
            return false;
    }
    return has_plain_area || (tile && tile->areas->len > 0 && !(flags & HK_TILE_FLOORS)) ||
           add_part(flagger, cell, piece, NULL, flags);
}

static bool flag_map(const Flagger *flagger)
{
    const HkTiling *tiling = flagger->tiling;
    HkReader *reader = tiling->level->reader;
    for (int number = 0; number < MIN(tiling->count, HK_TILE_COUNT); number++) {
        g_autoptr(GArray) pieces = hk_tiling_pieces(tiling, number);
        Cell cell = {0};
        for (guint i = 0; i < pieces->len; i++) {
            if (!add_piece(flagger, &cell, &g_array_index(pieces, HkPiece, i)))
                return false;
        }
        flagger->map->tile_flags[number] = cell.flags;
        if (!hk_shape_tile(flagger->map, number, cell.flags & HK_TILE_SOLID ? &cell.solid : &cell.other))
            hk_reader_warn(reader, "%s, tile %d: its shape has gaps within a column, which were filled",
                           ((const HkTileset *)tiling->tilesets->pdata[0])->name, number);
    }
    return true;
}

/* A layer's name is believed only if no tile in it is a floor already, and it would not be solid throughout. */
static bool needs_hint(const HkLayer *layer, const HkMap *hinted, const HkMap *plain)
{
    const uint8_t *cells = g_bytes_get_data(layer->map->cells, NULL);
    bool any_clear = false;
    for (int i = 0; i < layer->width * layer->height; i++) {
        if (plain->tile_flags[cells[i]] & HK_TILE_SOLID)
            return false;
        any_clear |= !(hinted->tile_flags[cells[i]] & HK_TILE_FLOORS);
    }
    return any_clear;
}

/* The flags under one rule, as a map of `scratch` that is made the first time. NULL if a limit is passed. */
static const HkMap *flags_under(const HkTiling *tiling, HkProject *scratch, int cell, LayerRule rule)
{
    const char name[] = {(char)('0' + rule.flags), (char)('0' + rule.is_hint), '\0'};
    HkMap *map = hk_project_find_map(scratch, name);
    if (map)
        return map;
    map = hk_project_add_map(scratch, name, cell, 1, 1);
    return flag_map(&(Flagger){tiling, map, rule}) ? map : NULL;
}

static void copy_flags(HkMap *map, const HkMap *from)
{
    memcpy(map->tile_flags, from->tile_flags, sizeof map->tile_flags);
    map->shapes = from->shapes ? g_bytes_ref(from->shapes) : NULL;
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_free(map->flag_names[bit]);
        map->flag_names[bit] = g_strdup(from->flag_names[bit]);
    }
}

bool hk_flag_tiles(const HkTiling *tiling)
{
    g_autoptr(HkProject) scratch = hk_project_new();
    for (guint i = 0; i < tiling->layers->len; i++) {
        const HkLayer *layer = tiling->layers->pdata[i];
        LayerRule said = {hk_marks_usual_flags(layer->marks), false}, hint = {hk_marks_usual_flags(layer->hints), true};
        const HkMap *plain = flags_under(tiling, scratch, layer->map->cell, said), *hinted = plain;
        if (plain && !said.flags && hint.flags && !hk_marks_are_open(layer->marks))
            hinted = flags_under(tiling, scratch, layer->map->cell, hint);
        if (!hinted)
            return false;
        copy_flags(layer->map, hinted != plain && needs_hint(layer, hinted, plain) ? hinted : plain);
    }
    return true;
}
