/* Cuts tiles into the pieces that cells show. */
#include "sdk/import/level/level.h"

#include "sdk/import/level/tiles.h"

#include <math.h>

static guint hash_stack(const void *data)
{
    const HkStack *stack = data;
    const HkPiece *piece = &stack->piece;
    guint hash = (guint)stack->below;
    const int parts[] = {piece->tileset->index, piece->id, piece->flips, piece->x, piece->y, piece->grid_width};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        hash = hash * 1000003 + (guint)parts[i];
    return hash;
}

static gboolean same_stack(const void *first, const void *second)
{
    const HkPiece *a = &((const HkStack *)first)->piece, *b = &((const HkStack *)second)->piece;
    return ((const HkStack *)first)->below == ((const HkStack *)second)->below && a->tileset == b->tileset &&
           a->id == b->id && a->flips == b->flips && a->x == b->x && a->y == b->y && a->grid_width == b->grid_width &&
           a->grid_height == b->grid_height;
}

static void free_layer(void *data)
{
    HkLayer *layer = data;
    g_free(layer->name);
    g_free(layer->source);
    g_free(layer->cells);
    g_array_unref(layer->marks);
    g_array_unref(layer->hints);
    g_free(layer);
}

HkLevel hk_level(HkReader *reader)
{
    HkLevel level = {reader,
                     g_ptr_array_new_with_free_func(hk_tileset_free),
                     g_ptr_array_new_with_free_func(free_layer),
                     g_ptr_array_new_with_free_func(g_free),
                     g_hash_table_new(hash_stack, same_stack),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     .values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_ptr_array_add(level.stacks, g_new0(HkStack, 1));
    return level;
}

void hk_level_clear(HkLevel *level)
{
    g_hash_table_unref(level->known_stacks);
    g_hash_table_unref(level->kinds);
    g_hash_table_unref(level->values);
    g_ptr_array_unref(level->stacks);
    g_ptr_array_unref(level->layers);
    g_ptr_array_unref(level->tilesets);
}

HkTileset *hk_level_add_tileset(HkLevel *level, const char *name)
{
    HkTileset *tileset = hk_tileset_new(name);
    tileset->index = (int)level->tilesets->len;
    g_ptr_array_add(level->tilesets, tileset);
    return tileset;
}

HkLayer *hk_level_add_layer(HkLevel *level, const char *name, const char *source, int width, int height, int grid_width,
                            int grid_height)
{
    gint64 count = (gint64)width * height;
    if (MAX(width, height) > HK_MAX_MAP_SIDE || count > HK_MAX_MAP_CELLS || level->layers->len == HK_MAX_MAPS ||
        (level->cells += count) > HK_MAX_IMPORTED_CELLS) {
        hk_reader_fail(level->reader,
                       "its layer %u has %dx%d cells; the limit is %d a side, %d a layer, %d layers and %d in all",
                       level->layers->len + 1, width, height, HK_MAX_MAP_SIDE, HK_MAX_MAP_CELLS, HK_MAX_MAPS,
                       HK_MAX_IMPORTED_CELLS);
        return NULL;
    }
    HkLayer *layer = g_new(HkLayer, 1);
    *layer = (HkLayer){g_strdup(name),
                       g_strdup(source),
                       width,
                       height,
                       grid_width,
                       grid_height,
                       .cells = g_new0(uint16_t, (size_t)count),
                       .marks = hk_marks_new(),
                       .hints = hk_marks_new()};
    g_ptr_array_add(level->layers, layer);
    return layer;
}

int hk_layer_cell(const HkLayer *layer)
{
    return MAX(layer->grid_width, layer->grid_height) <= 8 ? 8 : 16;
}

const HkStack *hk_level_stack(HkLevel *level, int below, HkPiece piece)
{
    HkStack wanted = {piece, (int)level->stacks->len, below, false};
    HkStack *stack = g_hash_table_lookup(level->known_stacks, &wanted);
    if (stack)
        return stack;
    if (wanted.id > UINT16_MAX) {
        hk_fail_too_many_tiles(level->reader);
        return NULL;
    }
    if (below == 0 && (piece.x != 0 || piece.y != 0) && !hk_piece_is_blank(level->reader, &piece, &wanted.is_blank))
        return NULL;
    stack = g_memdup2(&wanted, sizeof wanted);
    g_ptr_array_add(level->stacks, stack);
    g_hash_table_add(level->known_stacks, stack);
    return stack;
}

/* The cells from `*first` to `*last` that an extent touches, of `count`. */
static void touched_cells(double start, double end, int count, int *first, int *last)
{
    static const double slack = 1e-6;
    *first = (int)CLAMP(floor(start + slack), 0, count);
    *last = (int)CLAMP(ceil(end - slack) - 1, -1, count - 1);
}

bool hk_level_put(HkLevel *level, HkLayer *layer, const HkTileset *tileset, int id, int flips, int x, int y)
{
    HkPiece piece = {tileset, id, flips, x, y, layer->grid_width, layer->grid_height};
    HkPlacing placing = hk_piece_placing(&piece);
    HkExtent extent = hk_placing_extent(&placing, (HkExtent){0, 0, placing.size.x, placing.size.y});
    HkRect cells;
    touched_cells(extent.left, extent.right, layer->width, &cells.left, &cells.right);
    touched_cells(extent.top, extent.bottom, layer->height, &cells.top, &cells.bottom);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            uint16_t *cell = &layer->cells[row * layer->width + column];
            piece.x = x - column * layer->grid_width;
            piece.y = y - row * layer->grid_height;
            const HkStack *stack = hk_level_stack(level, 0, piece);
            if (stack && stack->is_blank)
                continue;
            if (!stack || (*cell && !(stack = hk_level_stack(level, *cell, piece))))
                return false;
            *cell = (uint16_t)stack->id;
        }
    }
    gint64 count = (gint64)MAX(cells.right - cells.left + 1, 0) * MAX(cells.bottom - cells.top + 1, 0);
    return hk_reader_spend_unpacked(level->reader, count * (gint64)sizeof(uint32_t));
}
