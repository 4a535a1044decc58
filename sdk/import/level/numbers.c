/* A cell is one byte, and a game's code may know its tiles by number. So the main tileset's tiles keep their numbers,
 * and the empty cell, flipped tiles, other tilesets' tiles and stacks get numbers that are free. */
#include "sdk/import/level/tiles.h"

enum { MOST_TOLD = 8 };

typedef struct {
    HkTiling *tiling;
    const HkTileset *main; /* may be NULL */
    int own;               /* how many numbers are that tileset's */
    bool used[HK_TILE_COUNT];
    GArray *extras;     /* the stacks that need a free number */
    int told;           /* of how many */
    GHashTable *before; /* a stack to the number that it had in the project, plus 1 */
} Numbering;

bool hk_fail_too_many_tiles(HkReader *reader)
{
    return hk_reader_fail(reader,
                          "it uses more different tiles than the limit of %d, counting flipped ones, overlapping ones "
                          "and the empty cell. Try one --layer at a time.",
                          HK_TILE_COUNT);
}

int hk_tiling_own_id(const HkTiling *tiling, int stack)
{
    const HkStack *top = tiling->level->stacks->pdata[stack];
    const HkPiece *piece = &top->piece;
    bool is_own = stack != 0 && top->below == 0 && piece->tileset == tiling->tilesets->pdata[0] && piece->flips == 0 &&
                  piece->x == 0 && piece->y == 0;
    return is_own && piece->id < HK_TILE_COUNT ? piece->id : HK_UNSET;
}

static void note_cells(Numbering *numbering)
{
    const HkTiling *tiling = numbering->tiling;
    const GPtrArray *stacks = tiling->level->stacks;
    g_autofree bool *seen = g_new0(bool, stacks->len);
    for (guint i = 0; i < numbering->extras->len; i++)
        seen[g_array_index(numbering->extras, int, i)] = true;
    for (guint i = 0; i < tiling->layers->len; i++) {
        const HkLayer *layer = tiling->layers->pdata[i];
        for (int k = 0; k < layer->width * layer->height; k++) {
            const HkStack *stack = stacks->pdata[layer->cells[k]];
            if (seen[layer->cells[k]])
                continue;
            seen[stack->id] = true;
            if (hk_tiling_own_id(tiling, stack->id) != HK_UNSET)
                numbering->used[stack->piece.id] = true;
            else
                g_array_append_val(numbering->extras, stack->id);
        }
    }
}

static bool add_own_tiles(Numbering *numbering)
{
    HkTiling *tiling = numbering->tiling;
    numbering->own = numbering->main ? MIN(numbering->main->count, HK_TILE_COUNT) : 0;
    for (int id = numbering->own; numbering->main && id < HK_TILE_COUNT; id++)
        numbering->own = numbering->used[id] ? id + 1 : numbering->own;
    for (int id = 0; id < numbering->own; id++) {
        HkPiece piece = {numbering->main, id, .grid_width = tiling->grid_width, .grid_height = tiling->grid_height};
        const HkStack *stack = hk_level_stack(tiling->level, 0, piece);
        if (!stack)
            return false;
        tiling->stacks[id] = stack->id;
    }
    tiling->count = numbering->own;
    return true;
}

static int number_before(const Numbering *numbering, int stack)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(numbering->before, GINT_TO_POINTER(stack))) - 1;
}

/* After the tileset's own while there is room. Then in place of one that no cell uses: the one that it replaced the
 * last time, or else the last. */
static int free_number(Numbering *numbering, int stack)
{
    if (numbering->tiling->count < HK_TILE_COUNT)
        return numbering->tiling->count++;
    int number = number_before(numbering, stack);
    if (number >= 0 && !numbering->used[number])
        return number;
    for (number = HK_TILE_COUNT - 1; number > 0 && numbering->used[number];)
        number--;
    return number;
}

static void tell_of_number(Numbering *numbering, const HkStack *stack, int number)
{
    HkReader *reader = numbering->tiling->level->reader;
    const HkPiece *piece = &stack->piece;
    const char *instead = number < numbering->own ? ", in place of one that no cell uses" : "";
    if (number == number_before(numbering, stack->id) || !numbering->main)
        return;
    if (stack->id == 0)
        hk_reader_warn(reader, "tileset \"%s\": empty cells became a blank tile %d%s", numbering->main->name, number,
                       instead);
    else if (stack->below != 0 || piece->x != 0 || piece->y != 0)
        hk_reader_warn(reader, "tileset \"%s\": where tiles overlap or cross cells, each such cell became a tile",
                       numbering->main->name);
    else if (++numbering->told > MOST_TOLD)
        hk_reader_warn(reader, "tileset \"%s\": more tiles got new numbers", numbering->main->name);
    else
        hk_reader_warn(reader, "tile %d of \"%s\"%s became tile %d%s", piece->id, piece->tileset->name,
                       piece->flips ? ", flipped," : "", number, instead);
}

/* Those that the project has come first, in its order. */
static int compare_extras(const void *a, const void *b, void *numbering)
{
    guint first = (guint)number_before(numbering, *(const int *)a);
    guint second = (guint)number_before(numbering, *(const int *)b);
    return (first > second) - (first < second);
}

bool hk_number_tiles(HkTiling *tiling)
{
    g_autoptr(GArray) extras = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) before = g_hash_table_new(NULL, NULL);
    Numbering numbering = {tiling, tiling->tilesets->len > 0 ? tiling->tilesets->pdata[0] : NULL, .extras = extras,
                           .before = before};
    if (tiling->known && !hk_recall_shared_tiles(tiling, extras, numbering.used, before))
        return false;
    note_cells(&numbering);
    guint needed = extras->len;
    for (int number = 0; number < HK_TILE_COUNT; number++)
        needed += numbering.used[number];
    if (needed > HK_TILE_COUNT)
        return true;
    if (!add_own_tiles(&numbering))
        return false;
    if (numbering.main && numbering.main->count > HK_TILE_COUNT)
        hk_reader_warn(tiling->level->reader, "tileset \"%s\": unused tiles after the first %d were left out",
                       numbering.main->name, HK_TILE_COUNT);
    g_array_sort_with_data(extras, compare_extras, &numbering);
    for (guint i = 0; i < extras->len; i++) {
        int stack = g_array_index(extras, int, i), number = free_number(&numbering, stack);
        tiling->stacks[number] = stack;
        numbering.used[number] = true;
        tell_of_number(&numbering, tiling->level->stacks->pdata[stack], number);
    }
    return true;
}

GArray *hk_tiling_pieces(const HkTiling *tiling, int number)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(HkPiece));
    const GPtrArray *stacks = tiling->level->stacks;
    for (const HkStack *stack = stacks->pdata[tiling->stacks[number]]; stack->id != 0;
         stack = stacks->pdata[stack->below])
        g_array_append_val(pieces, stack->piece);
    for (guint low = 0, high = pieces->len; low + 1 < high; low++, high--) {
        HkPiece kept = g_array_index(pieces, HkPiece, low);
        g_array_index(pieces, HkPiece, low) = g_array_index(pieces, HkPiece, high - 1);
        g_array_index(pieces, HkPiece, high - 1) = kept;
    }
    return pieces;
}
