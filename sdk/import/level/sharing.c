/* A tileset's note is "PATH|NAME|16x16", with the path from the sprite's source and the size of the editor's cells.
 * A tile's note is its number, "=", and its pieces from the bottom up. Each piece is "TILESET.ID.FLIPS.X.Y;". */
#include "sdk/import/level/sharing.h"

#include "sdk/import/level/tiles.h"
#include "sdk/import/names.h"
#include "sdk/import/refresh/sources.h"
#include "sdk/text/text.h"

static const HkImportOption colour_options[] = {HK_IMPORT_OPTION_TARGET, HK_IMPORT_OPTION_TRANSPARENT};

static const char *part_of(const HkSprite *sprite)
{
    const char *bar = sprite->source ? strrchr(sprite->source, '|') : NULL;
    return bar ? bar + 1 : NULL;
}

/* `from` is the absolute path of a level's file. */
static char *tileset_note(const HkTiling *tiling, const HkTileset *tileset, const char *from)
{
    g_autofree char *path = g_canonicalize_filename(tileset->path ? tileset->path : tiling->level->reader->path, NULL);
    g_autofree char *named = hk_path_named_in(from, path), *valid = g_utf8_make_valid(named, -1);
    g_autofree char *note =
        g_strdup_printf("%s|%s|%dx%d", valid, tileset->name, tiling->grid_width, tiling->grid_height);
    return hk_compose(note);
}

static bool has_tilesets(const HkTiling *tiling, const HkSprite *sprite)
{
    const HkPaths *paths = tiling->level->reader->paths;
    if (!sprite->source || sprite->source_tilesets->len != tiling->tilesets->len || tiling->tilesets->len == 0)
        return false;
    g_autofree char *written = g_strndup(sprite->source, strcspn(sprite->source, "|"));
    g_autofree char *from = g_canonicalize_filename(written, paths->folder);
    for (guint i = 0; i < tiling->tilesets->len; i++) {
        g_autofree char *note = tileset_note(tiling, tiling->tilesets->pdata[i], from);
        if (!g_str_equal(note, sprite->source_tilesets->pdata[i]))
            return false;
    }
    return true;
}

/* Whether the file that is being read gives this map now. */
static bool is_being_read(const HkLevel *level, const HkMap *map)
{
    const HkReader *reader = level->reader;
    const char *part = hk_part_of_file(reader->paths, map->source);
    bool found = part && !reader->settings.layer;
    for (guint i = 0; part && !found && i < level->layers->len; i++)
        found = g_strcmp0(((const HkLayer *)level->layers->pdata[i])->source, part) == 0;
    return found;
}

static bool is_others(const HkLevel *level, const HkMap *map, const HkSprite *sprite)
{
    return g_strcmp0(map->tileset, sprite->name) == 0 && !is_being_read(level, map);
}

/* Whether only this file has a use for it. */
static bool is_private(const HkLevel *level, const HkSprite *sprite)
{
    const GPtrArray *maps = level->reader->destination->maps;
    for (guint i = 0; i < maps->len; i++) {
        const HkMap *map = maps->pdata[i];
        if (map->source && is_others(level, map, sprite))
            return false;
    }
    return hk_part_of_file(level->reader->paths, sprite->source) != NULL;
}

static void paint_alike(HkReader *reader, const HkSprite *sprite)
{
    g_auto(HkImportOptions) options = {0};
    HkImportSettings theirs, *settings = &reader->settings;
    hk_import_options_from_text(&options, sprite->source_options);
    if (!hk_import_settings_read(&theirs, &options, NULL))
        return;
    settings->target = settings->target == HK_UNSET ? theirs.target : settings->target;
    if (!reader->options->values[HK_IMPORT_OPTION_TRANSPARENT]) {
        settings->clear_kind = theirs.clear_kind;
        settings->clear = theirs.clear;
    }
}

/* A file keeps to the sprite that it brought, even if that has no notes yet, since boxes may have been drawn on it. */
static const HkSprite *find_known(const HkTiling *tiling, const char *name)
{
    const HkReader *reader = tiling->level->reader;
    const HkSprite *found = NULL;
    for (guint i = 0; i < reader->destination->sprites->len; i++) {
        const HkSprite *sprite = reader->destination->sprites->pdata[i];
        const char *part = hk_part_of_file(reader->paths, sprite->source);
        if (part && sprite->source_tilesets->len == 0 && (!*part || g_str_equal(part, name)))
            return NULL;
        if (has_tilesets(tiling, sprite) && (!found || (part && !hk_part_of_file(reader->paths, found->source))))
            found = sprite;
    }
    return found;
}

/* A map notices by this name that it has another sprite, so it is no other sprite of tiles' name, unless the file has a
 * sprite of that name to itself. */
static bool is_free_name(const HkLevel *level, const char *name)
{
    const GPtrArray *sprites = level->reader->destination->sprites;
    bool is_free = true;
    for (guint i = 0; i < sprites->len; i++) {
        const HkSprite *sprite = sprites->pdata[i];
        if (g_strcmp0(part_of(sprite), name) != 0)
            continue;
        bool is_noted = sprite->source_tilesets->len > 0;
        if (is_noted ? is_private(level, sprite) : hk_part_of_file(level->reader->paths, sprite->source) != NULL)
            return true;
        is_free = is_free && !is_noted;
    }
    return is_free;
}

char *hk_find_shared_tiles(HkTiling *tiling, const char *wanted, GHashTable *names)
{
    HkReader *reader = tiling->level->reader;
    const GPtrArray *sprites = reader->destination ? reader->destination->sprites : NULL;
    tiling->known = sprites ? find_known(tiling, wanted) : NULL;
    if (tiling->known) {
        if (!hk_part_of_file(reader->paths, tiling->known->source))
            paint_alike(reader, tiling->known);
        return hk_names_take(names, part_of(tiling->known) ? part_of(tiling->known) : wanted);
    }
    for (;;) {
        g_autofree char *name = hk_names_take(names, wanted);
        if (!sprites || reader->settings.name || is_free_name(tiling->level, name))
            return g_steal_pointer(&name);
    }
}

static void mark_tiles_in_use(const HkTiling *tiling, bool *in_use)
{
    g_autoptr(GArray) views = hk_sprite_frames(tiling->known);
    const GPtrArray *maps = tiling->level->reader->destination->maps;
    bool shown[HK_TILE_COUNT] = {0};
    for (guint i = 0; i < maps->len; i++) {
        const HkMap *map = maps->pdata[i];
        size_t count = 0;
        const uint8_t *cells =
            is_others(tiling->level, map, tiling->known) ? g_bytes_get_data(map->cells, &count) : NULL;
        for (size_t k = 0; cells && k < count; k++)
            shown[cells[k]] = true;
    }
    for (guint i = 0; i < MIN(views->len, HK_TILE_COUNT); i++) {
        int number = g_array_index(views, HkFrameView, i).frame->source_frame;
        if (shown[i] && number >= 0 && number < HK_TILE_COUNT)
            in_use[number] = true;
    }
}

/* Moves past a number from `least` to `most` and the character `end` after it. NULL if they are not there. */
static const char *read_number(const char *text, int least, int most, char end, int *number)
{
    char *after = NULL;
    gint64 value = text ? g_ascii_strtoll(text, &after, 10) : 0;
    *number = (int)CLAMP(value, least, most);
    return text && after > text && *after == end && *number == value ? after + 1 : NULL;
}

/* `*stack` is HK_UNSET if the note is damaged. */
static bool read_stack(const HkTiling *tiling, const char *text, int *stack)
{
    enum { FARTHEST = 1 << 24 };
    for (*stack = 0; *text;) {
        HkPiece piece = {.grid_width = tiling->grid_width, .grid_height = tiling->grid_height};
        int set;
        text = read_number(text, 0, (int)tiling->tilesets->len - 1, '.', &set);
        text = read_number(text, 0, G_MAXINT, '.', &piece.id);
        text = read_number(text, 0, HK_TILE_FLIP_X | HK_TILE_FLIP_Y | HK_TILE_SWAP, '.', &piece.flips);
        text = read_number(text, -FARTHEST, FARTHEST, '.', &piece.x);
        if (!(text = read_number(text, -FARTHEST, FARTHEST, ';', &piece.y))) {
            *stack = HK_UNSET;
            break;
        }
        piece.tileset = tiling->tilesets->pdata[set];
        const HkStack *top = hk_level_stack(tiling->level, *stack, piece);
        if (!top)
            return false;
        *stack = top->id;
    }
    return true;
}

bool hk_recall_shared_tiles(const HkTiling *tiling, GArray *extras, bool *used, GHashTable *numbers)
{
    mark_tiles_in_use(tiling, used);
    const GPtrArray *notes = tiling->known->source_tiles;
    for (guint i = 0; i < MIN(notes->len, HK_TILE_COUNT); i++) {
        int number, stack = HK_UNSET;
        const char *pieces = read_number(notes->pdata[i], 0, HK_TILE_COUNT - 1, '=', &number);
        if (pieces && !read_stack(tiling, pieces, &stack))
            return false;
        if (stack == HK_UNSET || !g_hash_table_insert(numbers, GINT_TO_POINTER(stack), GINT_TO_POINTER(number + 1)))
            continue;
        if (used[number])
            g_array_append_val(extras, stack);
        used[number] = false;
    }
    return true;
}

void hk_note_shared_tiles(const HkTiling *tiling, HkSprite *sprite)
{
    HkReader *reader = tiling->level->reader;
    g_autofree char *from = g_canonicalize_filename(reader->path, NULL);
    for (guint i = 0; i < tiling->tilesets->len; i++)
        g_ptr_array_add(sprite->source_tilesets, tileset_note(tiling, tiling->tilesets->pdata[i], from));
    for (int number = 0; number < tiling->count && tiling->tilesets->len > 0; number++) {
        if (hk_tiling_own_id(tiling, tiling->stacks[number]) == number)
            continue;
        g_autoptr(GArray) pieces = hk_tiling_pieces(tiling, number);
        GString *note = g_string_new(NULL);
        g_string_append_printf(note, "%d=", number);
        for (guint i = 0, set = 0; i < pieces->len; i++) {
            const HkPiece *piece = &g_array_index(pieces, HkPiece, i);
            g_ptr_array_find(tiling->tilesets, piece->tileset, &set);
            g_string_append_printf(note, "%u.%d.%d.%d.%d;", set, piece->id, piece->flips, piece->x, piece->y);
        }
        g_ptr_array_add(sprite->source_tiles, g_string_free(note, FALSE));
    }
    if (tiling->known)
        g_hash_table_insert(reader->shared, g_strdup(sprite->name), g_strdup(tiling->known->name));
}

static bool same_texts(const GPtrArray *a, const GPtrArray *b, guint index)
{
    const char *first = strchr(a->pdata[index], '|'), *second = strchr(b->pdata[index], '|');
    return g_strcmp0(first, second) == 0;
}

GArray *hk_shared_tile_moves(const HkSprite *old, const HkSprite *new)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(HkTileMove));
    /* A piece's tileset is a place in the list, and only the first is sure to be the same in another list. */
    bool same_list = old->source_tilesets->len == new->source_tilesets->len;
    for (guint i = 0; same_list && i < old->source_tilesets->len; i++)
        same_list = same_texts(old->source_tilesets, new->source_tilesets, i);
    for (guint i = 0; same_list && i < MIN(old->source_tiles->len, HK_TILE_COUNT); i++) {
        HkTileMove move;
        const char *pieces = read_number(old->source_tiles->pdata[i], 0, HK_TILE_COUNT - 1, '=', &move.old);
        for (guint k = 0; pieces && k < new->source_tiles->len; k++) {
            if (g_strcmp0(pieces, read_number(new->source_tiles->pdata[k], 0, HK_TILE_COUNT - 1, '=', &move.new)) == 0)
                g_array_append_val(moves, move);
        }
    }
    return moves;
}

static void copy_texts(GPtrArray *to, const GPtrArray *from)
{
    g_ptr_array_set_size(to, 0);
    for (guint i = 0; i < from->len; i++)
        g_ptr_array_add(to, g_strdup(from->pdata[i]));
}

void hk_take_tile_notes(HkSprite *sprite, const HkSprite *new, bool is_guest)
{
    copy_texts(sprite->source_tiles, new->source_tiles);
    if (!is_guest) {
        copy_texts(sprite->source_tilesets, new->source_tilesets);
        return;
    }
    g_auto(HkImportOptions) kept = {0}, given = {0};
    hk_import_options_from_text(&kept, sprite->source_options);
    hk_import_options_from_text(&given, new->source_options);
    for (size_t i = 0; i < G_N_ELEMENTS(colour_options); i++) {
        if (given.values[colour_options[i]])
            hk_import_options_set(&kept, colour_options[i], given.values[colour_options[i]]);
    }
    g_free(sprite->source_options);
    sprite->source_options = hk_import_options_to_text(&kept);
}
