/* A session's nametable as a map, with NEXXT's collision bits as its flags. */
#include "sdk/import/nss.h"

#include "sdk/import/level/marks.h"
#include "sdk/import/patterns.h"

static uint8_t bits_of(const HkBackground *background, int bank, int tile)
{
    guint at = (guint)(bank * HK_TILE_COUNT + tile);
    return at < background->bits->len ? background->bits->data[at] : 0;
}

static bool has_bits(const HkBackground *background, int bank)
{
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (bits_of(background, bank, tile))
            return true;
    }
    return false;
}

static void add_flags(HkReader *reader, const HkBackground *background, HkMap *map)
{
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        g_autoptr(GArray) marks = hk_marks_new();
        for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
            g_autofree char *unnamed = g_strdup_printf("unlabeled%d", bit);
            const char *label = background->labels[bit];
            if (bits_of(background, background->bank, tile) >> bit & 1)
                hk_marks_add(marks, label && *label ? label : unnamed, true);
        }
        map->tile_flags[tile] = hk_marks_flags(reader, marks, map->flag_names);
    }
}

/* Without a nametable, the map has each tile once. */
static HkMap *add_map(HkReader *reader, const HkBackground *background)
{
    enum { SIDE = 16 };
    const GByteArray *given = background->cells;
    int width = given->len ? background->width : SIDE, height = given->len ? background->height : SIDE;
    size_t count = (size_t)width * (size_t)height;
    if (given->len && (count == 0 || count > given->len)) {
        hk_reader_fail(reader, "its NameTable has %u cells, which do not fill %dx%d", given->len, width, height);
        return NULL;
    }
    HkMap *map = hk_project_add_map(reader->project, reader->name, HK_TILE_SIDE, width, height);
    uint8_t *cells = g_malloc(count);
    for (size_t i = 0; i < count; i++)
        cells[i] = given->len ? given->data[i] : (uint8_t)i;
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, count);
    return map;
}

static const HkSprite *add_tiles(HkReader *reader, const uint8_t *bank)
{
    reader->settings.frame_width = reader->settings.frame_height = 0;
    reader->settings.sprite_size = HK_SPRITE_SIZE_SMALL;
    g_autofree char *name = g_strconcat(reader->name, " tiles", NULL);
    HkSprite *tiles = hk_add_patterns(reader, name, HK_TARGET_NES, bank, HK_CHR_BANK_BYTES);
    if (tiles)
        tiles->source = g_strdup("tiles");
    return tiles;
}

bool hk_add_background(HkReader *reader, HkBackground *background, const GByteArray *chr, const HkSprite *tiles,
                       bool is_one_bank)
{
    /* The active bank is the sprites' if they were edited last. */
    int banks = (int)(chr->len / HK_CHR_BANK_BYTES);
    for (int bank = 0; !is_one_bank && bank < banks; bank++) {
        if (background->bank >= banks || !has_bits(background, background->bank))
            background->bank = bank;
    }
    if (!has_bits(background, background->bank)) {
        if (tiles && background->cells->len > 0)
            hk_reader_warn(reader, "its nametable was left out, since no tile has a collision bit");
        return true;
    }
    if (!tiles || tiles->width != HK_TILE_SIDE || tiles->height != HK_TILE_SIDE ||
        (!is_one_bank && background->bank != 0))
        tiles = add_tiles(reader, chr->data + background->bank * HK_CHR_BANK_BYTES);
    HkMap *map = tiles ? add_map(reader, background) : NULL;
    if (!map)
        return false;
    map->tileset = g_strdup(tiles->name);
    add_flags(reader, background, map);
    return true;
}
