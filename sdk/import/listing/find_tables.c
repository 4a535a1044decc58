/* Finds tables of boxes by their labels, and reads what hitkit's own comments say of them. */
#include "sdk/import/listing/tables.h"

#include "sdk/import/names.h"
#include "sdk/text/text.h"

static const char *const suffixes[2][HK_FIELD_COUNT + 1] = {{"top", "bottom", "left", "right"}, {"y", "h", "x", "w"}};

static void clear_tables(void *data)
{
    HkTables *tables = data;
    g_free(tables->sprite);
    g_free(tables->box);
}

GArray *hk_tables_new(void)
{
    GArray *tables = g_array_new(FALSE, FALSE, sizeof(HkTables));
    g_array_set_clear_func(tables, clear_tables);
    return tables;
}

static const HkListingBlock *find_sibling(const HkListing *listing, const char *stem, const char *suffix)
{
    for (size_t capitals = 0; capitals <= strlen(suffix); capitals++) {
        g_autofree char *upper = g_ascii_strup(suffix, (gssize)capitals);
        g_autofree char *label = g_strconcat(stem, upper, suffix + capitals, NULL);
        if (g_hash_table_contains(listing->by_label, label))
            return g_hash_table_lookup(listing->by_label, label);
    }
    return NULL;
}

static void read_directions(const char *list, HkTables *tables)
{
    g_autofree char *inner = g_strndup(list, strcspn(list, ")"));
    g_auto(GStrv) words = g_strsplit(inner, ", ", 4);
    for (int i = 0; words[i]; i++)
        tables->directions[i] = (HkDirection)MAX(hk_choose_word("", words[i], hk_direction_words, NULL), 0);
}

/* `hero, box "hit": offsets from the origin, by direction (up, down); w and h are the size` */
static bool read_heading(const char *heading, const char *stem, HkTables *tables)
{
    static const char *const meanings[] = {
        [HK_EDGES_INCLUSIVE] = "; bottom and right are the last",
        [HK_EDGES_EXCLUSIVE] = "; bottom and right are one past",
        [HK_EDGES_SIZE] = "; w and h are the size",
        [HK_EDGES_SIZE_MINUS_1] = "; w and h are the size less one",
    };
    static const char before_box[] = ", box \"", by_direction[] = "by direction (";
    const char *end = g_strrstr(heading, "\": offsets from the origin");
    const char *box = end ? g_strrstr_len(heading, end - heading, before_box) : NULL;
    if (!box)
        return false;
    g_autofree char *sprite_name = g_strndup(heading, (size_t)(box - heading));
    box += strlen(before_box);
    g_autofree char *box_name = g_strndup(box, (size_t)(end - box));
    g_autofree char *words = g_strjoin(" ", sprite_name, box_name, NULL), *label = hk_label(words);
    if (!g_str_has_suffix(stem, label))
        return false;
    tables->sprite = hk_clean_name(sprite_name, NULL);
    tables->box = hk_clean_name(box_name, NULL);
    for (int edges = 0; edges < (int)G_N_ELEMENTS(meanings); edges++)
        tables->edges = strstr(end, meanings[edges]) ? edges : tables->edges;
    if (strstr(end, by_direction))
        read_directions(strstr(end, by_direction) + strlen(by_direction), tables);
    return true;
}

/* Without a heading, "hero_hit_" is the box "hit" of the sprite "hero". */
static void name_tables(const HkListing *listing, const char *heading, char *stem, HkTables *tables)
{
    tables->edges = HK_UNSET;
    tables->present = find_sibling(listing, stem, "present");
    if (g_str_has_suffix(stem, "_"))
        stem[strlen(stem) - 1] = '\0';
    if (read_heading(heading, stem, tables))
        return;
    char *box = strrchr(stem, '_');
    if (box)
        *box++ = '\0';
    tables->sprite = hk_clean_name(stem, NULL);
    tables->box = hk_clean_name(box, NULL);
}

static bool find_by_names(const HkListing *listing, const char *label, bool sizes, HkTables *tables)
{
    size_t length = strlen(label), suffix = strlen(suffixes[sizes][0]);
    if (length < suffix || g_ascii_strcasecmp(label + length - suffix, suffixes[sizes][0]) != 0)
        return false;
    g_autofree char *stem = g_strndup(label, length - suffix);
    *tables = (HkTables){.stride = 1, .sizes = sizes};
    for (int i = 0; i < HK_FIELD_COUNT; i++) {
        if (!(tables->fields[i] = find_sibling(listing, stem, suffixes[sizes][i])))
            return false;
    }
    name_tables(listing, tables->fields[0]->heading, stem, tables);
    return true;
}

static bool find_records(const HkListing *listing, const HkListingBlock *block, bool sizes, HkTables *tables)
{
    static const char start[] = "Records of ", suffix[] = "records";
    if (!block->comment || !g_str_has_prefix(block->comment, start) || !g_str_has_suffix(block->label, suffix))
        return false;
    g_auto(GStrv) words = g_strsplit(block->comment + strlen(start), ", ", HK_FIELD_COUNT);
    *tables = (HkTables){.stride = HK_FIELD_COUNT, .sizes = sizes};
    for (int place = 0; words[place]; place++) {
        int field = hk_choose_word("", words[place], suffixes[sizes], NULL);
        if (field < 0 || tables->fields[field])
            return false;
        tables->fields[field] = block;
        tables->places[field] = place;
    }
    if (g_strv_length(words) != HK_FIELD_COUNT)
        return false;
    g_autofree char *stem = g_strndup(block->label, strlen(block->label) - strlen(suffix));
    name_tables(listing, block->heading, stem, tables);
    return true;
}

GArray *hk_tables_find(const HkListing *listing)
{
    GArray *found = hk_tables_new();
    const GPtrArray *blocks = listing->blocks;
    for (guint i = 0; i < blocks->len + listing->locals->len; i++) {
        const HkListingBlock *block = i < blocks->len ? blocks->pdata[i] : listing->locals->pdata[i - blocks->len];
        HkTables tables;
        if (find_by_names(listing, block->label, false, &tables) ||
            find_by_names(listing, block->label, true, &tables) || find_records(listing, block, false, &tables) ||
            find_records(listing, block, true, &tables))
            g_array_append_val(found, tables);
    }
    return found;
}
