/* A game's existing tables of boxes: four arrays with an entry for each frame or direction. */
#include "sdk/import/listing/tables.h"

#include "sdk/import/boxes.h"
#include "sdk/import/image.h"
#include "sdk/import/names.h"
#include "sdk/import/tags.h"
#include "sdk/text/text.h"

/* Four labels alone in a file, with equal numbers of bytes that cannot be patterns. */
static bool is_four_tables(const HkListing *listing)
{
    const HkListingBlock *const *blocks = (const HkListingBlock *const *)listing->blocks->pdata;
    bool alike = listing->blocks->len == HK_FIELD_COUNT;
    for (int i = 0; alike && i < HK_FIELD_COUNT; i++)
        alike = blocks[i]->bytes->len == blocks[0]->bytes->len && blocks[i]->bytes->len % 8 != 0;
    return alike;
}

bool hk_listing_has_tables(const HkListing *listing)
{
    g_autoptr(GArray) found = hk_tables_find(listing);
    return found->len > 0 || is_four_tables(listing);
}

/* The start that the labels share: "arrow" for "arrow_a" to "arrow_d". */
static char *shared_start(const GPtrArray *blocks)
{
    const char *first = ((const HkListingBlock *)blocks->pdata[0])->label;
    size_t length = strlen(first);
    for (guint i = 1; i < blocks->len; i++) {
        while (strncmp(first, ((const HkListingBlock *)blocks->pdata[i])->label, length) != 0)
            length--;
    }
    while (length > 0 && first[length - 1] == '_')
        length--;
    g_autofree char *start = g_strndup(first, length);
    return hk_clean_name(start, NULL);
}

static GArray *choose_tables(HkReader *reader, const HkListing *listing)
{
    const HkImportSettings *settings = &reader->settings;
    g_autoptr(GArray) found = hk_tables_find(listing);
    if (!settings->tables && found->len > 0)
        return g_steal_pointer(&found);
    g_autoptr(GPtrArray) blocks =
        settings->tables ? hk_listing_choose(reader, listing, settings->tables) : g_ptr_array_ref(listing->blocks);
    if (!blocks)
        return NULL;
    if (blocks->len != HK_FIELD_COUNT) {
        hk_reader_fail(reader, "--tables takes four labels: top,bottom,left,right or x,y,w,h");
        return NULL;
    }
    static const int size_order[HK_FIELD_COUNT] = {1, 3, 0, 2};
    HkTables tables = {
        .stride = 1, .sizes = settings->edges >= HK_EDGES_SIZE, .sprite = shared_start(blocks), .edges = HK_UNSET};
    for (int i = 0; i < HK_FIELD_COUNT; i++)
        tables.fields[i] = blocks->pdata[tables.sizes ? size_order[i] : i];
    if (!settings->tables)
        hk_reader_warn(reader, "the four tables were taken in the order %s. Give --tables for another.",
                       tables.sizes ? "x, y, w, h" : "top, bottom, left, right");
    g_array_set_size(found, 0);
    g_array_append_val(found, tables);
    return g_steal_pointer(&found);
}

static int edges_of(const HkReader *reader, const HkTables *tables)
{
    return tables->edges != HK_UNSET ? tables->edges : reader->settings.edges;
}

static bool check_tables(HkReader *reader, const HkTables *tables, guint count)
{
    for (int i = 0; i <= HK_FIELD_COUNT; i++) {
        const HkListingBlock *block = i < HK_FIELD_COUNT ? tables->fields[i] : tables->present;
        /* What follows hitkit's own tables is never part of them. */
        if (block && (block->problem || tables->edges == HK_UNSET) && !hk_listing_trust(reader, block))
            return false;
        guint stride = i < HK_FIELD_COUNT ? tables->stride : 1;
        if (block && block->bytes->len != count * stride)
            return hk_reader_fail_at_line(reader, block->line, 1,
                                          "\"%.60s\" has %u entries, but its sprite has %u frames", block->label,
                                          block->bytes->len / stride, count);
    }
    int edges = edges_of(reader, tables);
    if (reader->settings.edges != HK_UNSET && reader->settings.edges != edges)
        hk_reader_warn(reader, "its comments say that its edges are %s, so --edges had no effect",
                       hk_edges_words[edges]);
    if (edges != HK_UNSET && tables->sizes == (edges >= HK_EDGES_SIZE))
        return hk_reader_spend_boxes(reader, count);
    return hk_reader_fail_at_line(
        reader, tables->fields[0]->line, 1, "games disagree on what these numbers mean. For columns 1 to 5, give %s%s",
        tables->sizes ? "--edges size if the width is 5, or --edges size-1 if it is 4."
                      : "--edges inclusive if the right edge is 5, or --edges exclusive if it is 6.",
        count == 4 ? " If the entries are directions, give their order too: --directions up,down,right,left." : "");
}

/* A byte from $80 up is a negative offset, unless it is plainly meant as written: in decimal, and by hitkit or too low
 * to be a likely distance back from the origin. */
static int read_offset(const HkTables *tables, HkField field, guint entry)
{
    enum { LIKELY_NEGATIVE = 256 - 64 };
    const HkListingBlock *block = tables->fields[field];
    guint at = entry * tables->stride + (guint)tables->places[field];
    int byte = block->bytes->data[at];
    bool as_written = block->decimal->data[at] && (tables->edges != HK_UNSET || byte < LIKELY_NEGATIVE);
    return byte < 128 || as_written ? byte : byte - 256;
}

static void read_axis(const HkReader *reader, const HkTables *tables, HkField near, guint entry, int *start, int *size)
{
    int edges = edges_of(reader, tables), last = edges == HK_EDGES_INCLUSIVE || edges == HK_EDGES_SIZE_MINUS_1;
    int far = tables->fields[near + 1]->bytes->data[entry * tables->stride + (guint)tables->places[near + 1]];
    *start = read_offset(tables, near, entry);
    if (*start >= 128 && (tables->sizes ? *start + far + last > 256 : far < *start))
        *start -= 256;
    if (!tables->sizes)
        far = (read_offset(tables, near + 1, entry) >= *start ? read_offset(tables, near + 1, entry) : far) - *start;
    *size = far + last;
}

/* From the origin. Its width is 0 if the entry has none. */
static HkBox read_box(HkReader *reader, const HkTables *tables, guint entry)
{
    HkBox box = {0};
    if (tables->present && !tables->present->bytes->data[entry])
        return box;
    read_axis(reader, tables, HK_FIELD_TOP, entry, &box.y, &box.h);
    read_axis(reader, tables, HK_FIELD_LEFT, entry, &box.x, &box.w);
    if (box.w > 0 && box.h > 0)
        return box;
    hk_reader_warn(reader, "entry %u of \"%.60s\" covers no pixel, so that frame has no box", entry,
                   tables->fields[0]->label);
    return (HkBox){0};
}

/* Whole tiles that hold every box and the origin. */
static HkSprite *add_canvas(HkReader *reader, const char *name, const HkTables *tables, guint boxes, guint count)
{
    HkRect all = {0};
    for (guint i = 0; i < boxes * count; i++) {
        HkBox box = read_box(reader, &tables[i / count], i % count);
        all = (HkRect){MIN(all.left, box.x), MIN(all.top, box.y), MAX(all.right, box.x + box.w - 1),
                       MAX(all.bottom, box.y + box.h - 1)};
    }
    const HkImportSettings *settings = &reader->settings;
    int width =
        settings->frame_width ? settings->frame_width : MIN((all.right - all.left) / 8 * 8 + 8, HK_MAX_SPRITE_SIDE);
    int height =
        settings->frame_height ? settings->frame_height : MIN((all.bottom - all.top) / 8 * 8 + 8, HK_MAX_SPRITE_SIDE);
    if (!hk_reader_spend_frames(reader, count, 1, 1))
        return NULL;
    HkSprite *sprite = hk_add_flat_sprite(reader, name, width, height, (int)count);
    sprite->origin_x = -all.left;
    sprite->origin_y = -all.top;
    reader->gives |= HK_IMPORT_GIVES_ORIGIN | HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN;
    return sprite;
}

/* hitkit's tables go through their directions once for each animation. */
static bool apply_directions(HkReader *reader, HkSprite *sprite, const HkTables *tables, guint count)
{
    bool given = reader->settings.directions[0] != HK_DIRECTION_NONE;
    const HkDirection *directions = given ? reader->settings.directions : tables->directions;
    guint named = 0;
    while (named < 4 && directions[named] != HK_DIRECTION_NONE)
        named++;
    if (given && count % named != 0)
        return hk_reader_fail(reader, "--directions names %u, but the tables have %u entries", named, count);
    g_autoptr(GArray) tags = hk_tags_new();
    for (guint i = 0; named > 0 && i < count; i++)
        hk_tags_add(tags, hk_direction_words[directions[i % named]], (int)i, (int)i, HK_PLAY_FORWARD);
    return hk_apply_tags(reader, sprite, tags);
}

static bool read_sprite(HkReader *reader, const char *name, const HkTables *tables, guint boxes, HkSprite *sprite)
{
    guint count = sprite ? ((const HkPose *)sprite->poses->pdata[0])->frames->len
                         : (tables->fields[0]->bytes->len + tables->stride - 1) / tables->stride;
    for (guint i = 0; i < boxes; i++) {
        if (!check_tables(reader, &tables[i], count))
            return false;
    }
    if (!sprite && (sprite = add_canvas(reader, name, tables, boxes, count)))
        sprite->source = tables->edges != HK_UNSET && tables->sprite
                             ? hk_label(tables->sprite)
                             : g_strdup(tables->sprite ? tables->sprite : "tables");
    if (!sprite)
        return false;
    g_auto(HkBoxAdder) adder = hk_box_adder(reader, sprite);
    for (guint i = 0; i < boxes; i++) {
        g_autofree char *box_name = hk_clean_name(reader->settings.box ? reader->settings.box : tables[i].box, "hit");
        for (guint entry = 0; entry < count; entry++) {
            HkBox box = read_box(reader, &tables[i], entry);
            if (box.w > 0)
                hk_add_box(&adder, hk_flat_frame(sprite, (int)entry), box_name,
                           (HkBox){box.x + sprite->origin_x, box.y + sprite->origin_y, box.w, box.h});
        }
    }
    return apply_directions(reader, sprite, tables, count);
}

bool hk_listing_read_tables(HkReader *reader, const HkListing *listing, HkSprite *art)
{
    g_autoptr(GArray) all = choose_tables(reader, listing);
    if (!all)
        return false;
    g_autoptr(GHashTable) names = hk_names_new();
    const HkTables *tables = &g_array_index(all, HkTables, 0);
    for (guint first = 0, end = 0; first < all->len; first = end) {
        while (end < all->len && g_strcmp0(tables[end].sprite, tables[first].sprite) == 0)
            end++;
        bool own_name = tables[first].sprite && !reader->settings.name;
        g_autofree char *name = hk_names_take(names, own_name ? tables[first].sprite : reader->name);
        if (!read_sprite(reader, name, tables + first, end - first, art))
            return false;
    }
    return true;
}
