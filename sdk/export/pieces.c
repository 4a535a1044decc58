#include "sdk/export/pieces.h"
#include "sdk/routines/slots.h"

#include "sdk/export/names.h"
#include "sdk/text/text.h"

#include <string.h>

enum { USUAL_BANK_KB = 16 };

/* Where two kinds hold an item, the later is the narrower. */
typedef enum { CODE, MACROS, TABLES, PATTERNS, MAPS, MAP, CELLS, RAM, ZERO_PAGE } Kind;

static const char *const kind_words[] = {"code", "macros", "tables", "patterns",  "maps",
                                         "map",  "cells",  "ram",    "zero-page", NULL};

typedef struct {
    Kind kind;
    const HkMap *map;
    char *segment;
} Piece;

struct HkPieces {
    GArray *only, *without, *segments; /* Piece */
};

static void clear_piece(void *data)
{
    g_free(((Piece *)data)->segment);
}

static const HkMap *find_map(const HkProject *project, const char *name, GError **error)
{
    g_autofree char *wanted = hk_label(name);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(project->maps->len + 1, g_free, TRUE);
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        g_ptr_array_add(labels, hk_label(map->name));
        if (g_str_equal(labels->pdata[i], wanted))
            return map;
    }
    if (labels->len == 0)
        hk_fail(error, "the project has no maps");
    else
        hk_fail_unknown(error, "map", name, (const char *const *)labels->pdata);
    return NULL;
}

/* Cuts `text` at the mark, and returns what follows it, or NULL. */
static char *cut(char *text, char mark)
{
    char *at = strchr(text, mark);
    if (at)
        *at++ = '\0';
    return at ? g_strstrip(at) : NULL;
}

static bool read_piece(const HkUnit *unit, char *text, bool placed, Piece *piece, GError **error)
{
    const char *segment = placed ? cut(text, '=') : NULL, *map = cut(text, ':');
    int kind = hk_choose_word("piece", g_strstrip(text), kind_words, error);
    if (kind < 0)
        return false;
    if ((kind == MAP || kind == CELLS) != (map != NULL))
        return hk_fail(error, map ? "%s takes no map's name" : "write %s:NAME, with a map's name", text);
    if (!placed && kind >= RAM)
        return hk_fail(error, "%s goes in the file that has the code", text);
    if (placed && kind == MACROS)
        return hk_fail(error, "macros take no room, so they have no segment");
    if (placed && !(segment && hk_is_label(segment)))
        return hk_fail(error, "%s needs = and a segment's name, of letters, digits and _", text);
    *piece = (Piece){(Kind)kind, map ? find_map(unit->project, map, error) : NULL, g_strdup(segment)};
    return !map || piece->map;
}

static bool read_list(const HkUnit *unit, const char *option, const char *text, GArray *list, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", ",", -1);
    g_array_set_clear_func(list, clear_piece);
    g_array_set_size(list, g_strv_length(words));
    for (guint i = 0; i < list->len; i++) {
        if (!read_piece(unit, words[i], g_str_equal(option, "segments"), &g_array_index(list, Piece, i), error))
            return hk_fail_in(error, "%s: ", option);
    }
    return true;
}

HkPieces *hk_pieces_new(const HkUnit *unit, GError **error)
{
    g_autoptr(HkPieces) pieces = g_new(HkPieces, 1);
    *pieces = (HkPieces){g_array_new(FALSE, TRUE, sizeof(Piece)), g_array_new(FALSE, TRUE, sizeof(Piece)),
                         g_array_new(FALSE, TRUE, sizeof(Piece))};
    bool good = read_list(unit, "only", unit->options.only, pieces->only, error) &&
                read_list(unit, "without", unit->options.without, pieces->without, error) &&
                read_list(unit, "segments", unit->options.segments, pieces->segments, error);
    return good ? g_steal_pointer(&pieces) : NULL;
}

void hk_pieces_free(HkPieces *pieces)
{
    g_array_unref(pieces->only);
    g_array_unref(pieces->without);
    g_array_unref(pieces->segments);
    g_free(pieces);
}

static Kind widest_kind(const HkItem *item)
{
    if (item->map && (item->kind == HK_ITEM_ARRAY || item->kind == HK_ITEM_CODE))
        return MAPS;
    if (item->kind == HK_ITEM_ARRAY)
        return item->flags & HK_ITEM_PATTERNS ? PATTERNS : TABLES;
    return item->kind == HK_ITEM_MACRO ? MACROS : CODE;
}

static bool holds(const Piece *piece, Kind kind, const HkItem *item)
{
    if (piece->map)
        return kind == MAPS && piece->map == item->map && (piece->kind == MAP || item->flags & HK_ITEM_CELLS);
    return piece->kind == kind;
}

/* The narrowest piece of the list that holds the item, or NULL. */
static const Piece *find_piece(const GArray *list, Kind kind, const HkItem *item)
{
    const Piece *found = NULL;
    for (guint i = 0; i < list->len; i++) {
        const Piece *piece = &g_array_index(list, Piece, i);
        if (holds(piece, kind, item) && (!found || piece->kind >= found->kind))
            found = piece;
    }
    return found;
}

bool hk_pieces_choose(const HkPieces *pieces, const HkItem *item)
{
    Kind kind = widest_kind(item);
    return (pieces->only->len == 0 || find_piece(pieces->only, kind, item)) && !find_piece(pieces->without, kind, item);
}

const char *hk_pieces_segment(const HkPieces *pieces, const HkItem *item)
{
    Kind kind = item->kind != HK_ITEM_VARIABLE ? widest_kind(item) : item->flags & HK_ITEM_ZERO_PAGE ? ZERO_PAGE : RAM;
    const Piece *piece = find_piece(pieces->segments, kind, item);
    return piece ? piece->segment : NULL;
}

void hk_segments_follow_map(HkExportOptions *options, const char *old, const char *name)
{
    g_auto(GStrv) words = g_strsplit(options->segments ? options->segments : "", ",", -1);
    g_autoptr(GString) list = g_string_new(NULL);
    g_autofree char *old_label = hk_label(old);
    g_autofree char *label = name ? hk_label(name) : NULL;
    for (char **word = words; *word; word++) {
        g_autofree char *kind = g_strdup(*word);
        const char *segment = cut(kind, '='), *map = cut(kind, ':'), *comma = list->len ? "," : "";
        g_autofree char *named = segment && map ? hk_label(map) : NULL;
        if (g_strcmp0(named, old_label) != 0)
            g_string_append_printf(list, "%s%s", comma, *word);
        else if (label)
            g_string_append_printf(list, "%s%s:%s=%s", comma, kind, label, segment);
    }
    g_free(options->segments);
    options->segments = list->len ? g_strdup(list->str) : NULL;
}

int hk_bank_bytes(const HkUnit *unit)
{
    return 1024 * (unit->options.bank_size ? unit->options.bank_size : USUAL_BANK_KB);
}

void hk_pieces_leave_out_cells(const HkPieces *pieces, HkUnit *unit)
{
    const char *label = unit->options.cells;
    for (guint i = 0; label && i < unit->items->len; i++) {
        HkItem *item = unit->items->pdata[i];
        const Piece *asked = find_piece(pieces->only, MAPS, item);
        if (item->kind != HK_ITEM_ARRAY || !(item->flags & HK_ITEM_CELLS) || (asked && asked->kind == CELLS))
            continue;
        item->kind = HK_ITEM_ALIAS;
        item->text = hk_add_external(unit, "export: cells", label, (int)item->values->len, false);
    }
}
