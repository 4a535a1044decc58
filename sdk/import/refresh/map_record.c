#include "sdk/import/refresh/map_record.h"

#include "sdk/import/refresh/record.h"

static HkMapRecord *make(const HkMap *like)
{
    HkMapRecord *record = g_new0(HkMapRecord, 1);
    record->store = hk_project_new();
    record->map =
        like ? hk_project_add_map_copy(record->store, like) : hk_project_add_map(record->store, NULL, 0, 0, 0);
    record->layers = g_ptr_array_new_with_free_func(g_free);
    return record;
}

HkMapRecord *hk_map_record_new(const HkProject *file, const HkMap *map)
{
    HkMapRecord *record = make(map);
    size_t count = 0;
    const uint8_t *cells = g_bytes_get_data(map->cells, &count);
    record->cells = g_new(uint16_t, count);
    for (size_t i = 0; i < count; i++)
        record->cells[i] = cells[i];
    for (guint i = 0; i < file->maps->len; i++) {
        const HkMap *other = file->maps->pdata[i];
        if (other != map && other->source)
            g_ptr_array_add(record->layers, g_strdup(other->source));
    }
    return record;
}

void hk_map_record_free(HkMapRecord *record)
{
    if (!record)
        return;
    hk_project_free(record->store);
    g_free(record->cells);
    g_ptr_array_unref(record->layers);
    g_free(record);
}

static void write_object(GString *text, const HkMapObject *object)
{
    g_string_append_printf(text, "object %s\nat %d %d %d %d %s\n", object->source, object->x, object->y, object->w,
                           object->h, object->kind);
    for (guint i = 0; i < object->values->len; i++) {
        const HkObjectValue *value = object->values->pdata[i];
        g_string_append_printf(text, "value %d %s\n", value->value, value->name);
    }
}

static void read_object(HkRecordReader *reader, HkMap *map)
{
    const char *source = hk_record_text(reader);
    hk_record_need_line(reader, "at");
    HkBox box = hk_record_box(reader);
    HkMapObject *object = hk_map_add_object(map, hk_record_text(reader), box.x, box.y);
    object->w = box.w;
    object->h = box.h;
    object->source = g_strdup(source);
    while (hk_record_line(reader, "value")) {
        int value = hk_record_number(reader, G_MININT8, G_MAXUINT8);
        hk_object_set_value(object, hk_record_text(reader), value);
    }
}

GBytes *hk_map_record_write(const HkMapRecord *record)
{
    const HkMap *map = record->map;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "map %d %d %d\n", map->cell, map->width, map->height);
    if (map->tileset)
        g_string_append_printf(text, "tileset %s\n", map->tileset);
    if (map->origin_x || map->origin_y)
        g_string_append_printf(text, "origin %d %d\n", map->origin_x, map->origin_y);
    for (guint i = 0; i < record->layers->len; i++)
        g_string_append_printf(text, "beside %s\n", (const char *)record->layers->pdata[i]);
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        if (map->flag_names[bit])
            g_string_append_printf(text, "flag %d %s\n", bit, map->flag_names[bit]);
    }
    for (guint i = 0; i < map->objects->len; i++) {
        if (((const HkMapObject *)map->objects->pdata[i])->source)
            write_object(text, map->objects->pdata[i]);
    }
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (!hk_map_shape(map, tile))
            continue;
        g_string_append_printf(text, "shape %d ", tile);
        hk_record_pack_bytes(text, (const uint8_t *)hk_map_shape(map, tile), sizeof(HkTileShape));
        g_string_append_c(text, '\n');
    }
    g_string_append_printf(text, "tiles %d ", map->outside);
    hk_record_pack_bytes(text, map->tile_flags, HK_TILE_COUNT);
    for (int y = 0; y < map->height; y++)
        hk_record_pack(g_string_append(text, "\nrow "), record->cells + y * map->width, map->width);
    return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

HkMapRecord *hk_map_record_read(GBytes *lines, GError **error)
{
    g_auto(HkRecordReader) reader = hk_record_reader(lines);
    g_autoptr(HkMapRecord) record = make(NULL);
    HkMap *map = record->map;
    hk_record_need_line(&reader, "map");
    map->cell = hk_record_number(&reader, 1, HK_MAX_CELL);
    map->width = hk_record_number(&reader, 1, HK_MAX_MAP_SIDE);
    map->height = hk_record_number(&reader, 1, MIN(HK_MAX_MAP_SIDE, HK_MAX_MAP_CELLS / map->width));
    if (hk_record_line(&reader, "tileset"))
        map->tileset = g_strdup(hk_record_text(&reader));
    if (hk_record_line(&reader, "origin")) {
        map->origin_x = hk_record_number(&reader, G_MININT16, G_MAXUINT16);
        map->origin_y = hk_record_number(&reader, G_MININT16, G_MAXUINT16);
    }
    while (hk_record_line(&reader, "beside"))
        g_ptr_array_add(record->layers, g_strdup(hk_record_text(&reader)));
    while (hk_record_line(&reader, "flag")) {
        char **name = &map->flag_names[hk_record_number(&reader, 0, HK_TILE_FLAG_COUNT - 1)];
        g_free(*name);
        *name = g_strdup(hk_record_text(&reader));
    }
    while (hk_record_line(&reader, "object"))
        read_object(&reader, map);
    while (hk_record_line(&reader, "shape")) {
        HkTileShape shape;
        int tile = hk_record_number(&reader, 0, HK_TILE_COUNT - 1);
        hk_record_unpack_bytes(&reader, (uint8_t *)&shape, sizeof shape, HK_MAX_CELL);
        hk_map_set_shape(map, tile, &shape);
    }
    hk_record_need_line(&reader, "tiles");
    map->outside = (uint8_t)hk_record_number(&reader, 0, G_MAXUINT8);
    hk_record_unpack_bytes(&reader, map->tile_flags, HK_TILE_COUNT, G_MAXUINT8);
    record->cells = g_new(uint16_t, (size_t)map->width * (size_t)map->height);
    for (int y = 0; y < map->height; y++) {
        hk_record_need_line(&reader, "row");
        hk_record_unpack(&reader, record->cells + y * map->width, map->width, HK_GONE_TILE);
    }
    return hk_record_end(&reader, error) ? g_steal_pointer(&record) : NULL;
}

void hk_move_shapes(HkMap *map, const int numbers[HK_TILE_COUNT])
{
    g_autoptr(GBytes) old = g_steal_pointer(&map->shapes);
    for (int tile = 0; old && tile < HK_TILE_COUNT; tile++) {
        const HkTileShape *shape = hk_map_shape(&(HkMap){.shapes = old}, tile);
        if (shape && numbers[tile] >= 0 && numbers[tile] < HK_TILE_COUNT)
            hk_map_set_shape(map, numbers[tile], shape);
    }
}

void hk_map_record_follow(HkMapRecord *record, const HkRefresh *tileset)
{
    HkMap *map = record->map;
    int numbers[HK_TILE_COUNT + 1] = {[HK_GONE_TILE] = HK_GONE_TILE};
    uint8_t flags[HK_TILE_COUNT + 1] = {0};
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        int now = hk_refresh_file_tile(tileset, tile);
        numbers[tile] = now == HK_UNSET ? HK_GONE_TILE : MIN(now, HK_GONE_TILE);
        flags[numbers[tile]] |= map->tile_flags[tile];
    }
    memcpy(map->tile_flags, flags, sizeof map->tile_flags);
    for (int i = 0; i < map->width * map->height; i++)
        record->cells[i] = (uint16_t)numbers[record->cells[i]];
    hk_move_shapes(map, numbers);
}
