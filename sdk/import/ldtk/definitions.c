/* A project's tilesets, IntGrid values and enums. */
#include "sdk/import/ldtk/ldtk.h"

#include "sdk/import/aseprite/file.h"
#include "sdk/text/text.h"

enum { MOST_TAGS = 64 };

static bool read_tags(const HkLdtk *ldtk, const json_t *definition, HkTileset *tileset)
{
    const json_t *tags = json_object_get(definition, "enumTags");
    for (size_t i = 0; i < MIN(json_array_size(tags), MOST_TAGS); i++) {
        const json_t *tag = json_array_get(tags, i), *ids = json_object_get(tag, "tileIds");
        if (!hk_reader_spend_boxes(ldtk->reader, (gint64)json_array_size(ids)))
            return false;
        for (size_t k = 0; k < json_array_size(ids); k++) {
            int id;
            if (hk_ldtk_in_range(json_array_get(ids, k), 0, tileset->count - 1, &id))
                hk_marks_add(hk_tileset_tile(tileset, id)->marks, hk_ldtk_text(tag, "enumValueId"), true);
        }
    }
    return true;
}

/* LDtk also takes an Aseprite file, and shows its first frame. */
static bool open_sheet(HkReader *reader, const char *path, HkImage **sheet)
{
    g_autoptr(GError) missing = NULL;
    bool is_aseprite = g_str_has_suffix(path, ".aseprite") || g_str_has_suffix(path, ".ase");
    g_autoptr(GBytes) bytes = is_aseprite ? hk_reader_open(reader, path, &missing) : NULL;
    if (!bytes)
        return (!is_aseprite || missing) && hk_png_open(reader, path, sheet);
    const HkReader outer = *reader;
    reader->data = g_bytes_get_data(bytes, &reader->size);
    reader->path = path;
    reader->settings.layer = NULL;
    g_auto(HkAseFile) file;
    if (hk_ase_parse(reader, &file) && (*sheet = hk_ase_draw(reader, &file)))
        (*sheet)->height = file.height;
    reader->data = outer.data;
    reader->size = outer.size;
    reader->path = outer.path;
    reader->settings = outer.settings;
    return *sheet != NULL;
}

static bool read_tileset(const HkLdtk *ldtk, const json_t *definition, HkTileset *tileset)
{
    int width, height;
    if (!hk_ldtk_int(ldtk, definition, "tileGridSize", 1, HK_MAX_IMAGE_SIDE, &tileset->width) ||
        !hk_ldtk_int(ldtk, definition, "padding", 0, HK_MAX_IMAGE_SIDE, &tileset->margin) ||
        !hk_ldtk_int(ldtk, definition, "spacing", 0, HK_MAX_IMAGE_SIDE, &tileset->spacing) ||
        !hk_ldtk_int(ldtk, definition, "pxWid", 0, HK_MAX_IMAGE_SIDE, &width) ||
        !hk_ldtk_int(ldtk, definition, "pxHei", 0, HK_MAX_IMAGE_SIDE, &height))
        return false;
    /* A tile that the image's edge cuts off counts too. */
    int step = tileset->width + tileset->spacing;
    tileset->height = tileset->width;
    tileset->hangs = true;
    tileset->columns = MAX(width - 2 * tileset->margin + step - 1, 0) / step;
    tileset->count = tileset->columns * (MAX(height - 2 * tileset->margin + step - 1, 0) / step);
    const char *named = hk_ldtk_text(definition, "relPath");
    g_autofree char *path = *named ? hk_path_beside(ldtk->reader->path, named) : NULL;
    return (!path || open_sheet(ldtk->reader, path, &tileset->sheet)) && read_tags(ldtk, definition, tileset);
}

/* Each value is a tile of its colour, with its name and its group's as flags. */
static bool read_values(const HkLdtk *ldtk, const json_t *definition, HkTileset *tileset)
{
    const json_t *values = json_object_get(definition, "intGridValues");
    const json_t *groups = json_object_get(definition, "intGridValuesGroups");
    tileset->width = tileset->height = tileset->columns = 1;
    tileset->fit = HK_FIT_STRETCH;
    tileset->sheet = hk_image_new(1, HK_TILE_COUNT, &(HkImage){.indexed = true});
    hk_marks_add(hk_tileset_tile(tileset, 0)->marks, "solid", false);
    for (size_t i = 0; i < MIN(json_array_size(values), HK_TILE_COUNT); i++) {
        const json_t *value = json_array_get(values, i);
        int id = (int)i + 1;
        if (json_object_get(value, "value")
                ? !hk_ldtk_int(ldtk, value, "value", 1, HK_TILE_COUNT - 1, &id)
                : id >= HK_TILE_COUNT && !hk_fail(ldtk->reader->error, "it has too many values"))
            return false;
        const char *colour = hk_ldtk_text(value, "color");
        tileset->sheet->pixels[id] = (uint32_t)id;
        tileset->sheet->palette[id] = HK_OPAQUE | (uint32_t)g_ascii_strtoull(colour + (*colour == '#'), NULL, 16);
        GArray *marks = hk_tileset_tile(tileset, id)->marks;
        if (*hk_ldtk_text(value, "identifier"))
            hk_marks_add(marks, hk_ldtk_text(value, "identifier"), true);
        for (size_t k = 0; k < MIN(json_array_size(groups), MOST_TAGS); k++) {
            if (hk_ldtk_uid(json_array_get(groups, k), "uid") == hk_ldtk_uid(value, "groupUid"))
                hk_marks_add_if_usual(marks, hk_ldtk_text(json_array_get(groups, k), "identifier"));
        }
    }
    return true;
}

const HkTileset *hk_ldtk_tileset(const HkLdtk *ldtk, const json_t *layer, const char *key, bool of_values)
{
    GHashTable *known = ldtk->tilesets;
    const json_t *definition = g_hash_table_lookup(ldtk->definitions, hk_ldtk_uid(layer, key));
    if (!definition || of_values != (json_object_get(definition, "__type") != NULL)) {
        hk_fail(ldtk->reader->error, "its \"%s\" names no definition", key);
        return NULL;
    }
    HkTileset *tileset = g_hash_table_lookup(known, definition);
    if (tileset)
        return tileset;
    tileset = hk_level_add_tileset(ldtk->level, hk_ldtk_text(definition, "identifier"));
    g_hash_table_insert(known, (void *)definition, tileset);
    if ((of_values ? read_values : read_tileset)(ldtk, definition, tileset))
        return tileset;
    hk_ldtk_fail_in(ldtk, "the definition of", tileset->name);
    return NULL;
}

void hk_ldtk_index(const HkLdtk *ldtk, const json_t *definitions)
{
    for (const char *const *key = HK_WORDS("layers", "tilesets", "enums", "externalEnums"); *key; key++) {
        const json_t *list = json_object_get(definitions, *key);
        for (size_t i = 0; i < json_array_size(list); i++) {
            json_t *definition = json_array_get(list, i);
            const json_t *values = json_object_get(definition, "values");
            if (hk_ldtk_uid(definition, "uid"))
                g_hash_table_insert(ldtk->definitions, hk_ldtk_uid(definition, "uid"), definition);
            for (size_t k = 0; k < json_array_size(values); k++)
                g_hash_table_insert(ldtk->enums,
                                    g_strdup_printf("%.120s.%s", hk_ldtk_text(definition, "identifier"),
                                                    hk_ldtk_text(json_array_get(values, k), "id")),
                                    GINT_TO_POINTER((int)k + 1));
        }
    }
}
