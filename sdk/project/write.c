/* The project file. A key that has its default value is left out. */
#include "sdk/project/read.h"

#include "sdk/project/binding.h"
#include "sdk/project/fields.h"
#include "sdk/targets/video.h"
#include "sdk/text/json_writer.h"
#include "sdk/text/text.h"

#include <hitkit/export.h>

static const char hex_digits[] = "0123456789abcdef";

static void put_int(HkJsonWriter *out, const char *key, int value, int usual)
{
    if (value != usual)
        hk_json_put(out, key, "%d", value);
}

static void put_flag(HkJsonWriter *out, const char *key, bool value)
{
    if (value)
        hk_json_put(out, key, "true");
}

static void put_word(HkJsonWriter *out, const char *key, const char *const *words, unsigned index)
{
    if (index != 0)
        hk_json_put_string(out, key, words[index]);
}

static void put_word_set(HkJsonWriter *out, const char *key, const char *const *words, unsigned set, unsigned usual)
{
    if (set == usual)
        return;
    hk_json_open(out, key, '[', HK_JSON_INLINE);
    for (int bit = 0; words[bit]; bit++) {
        if (set >> bit & 1)
            hk_json_put_string(out, NULL, words[bit]);
    }
    hk_json_close(out, ']');
}

static void put_names(HkJsonWriter *out, const char *key, const GPtrArray *names)
{
    if (names->len == 0)
        return;
    hk_json_open(out, key, '[', HK_JSON_INLINE);
    for (guint i = 0; i < names->len; i++)
        hk_json_put_string(out, NULL, names->pdata[i]);
    hk_json_close(out, ']');
}

static void put_hex(HkJsonWriter *out, const char *key, const uint8_t *bytes, int count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        const char pair[] = {' ', hex_digits[bytes[i] >> 4], hex_digits[bytes[i] & 15], '\0'};
        g_string_append(text, pair + (i == 0));
    }
    hk_json_put_string(out, key, text->str);
}

static void write_frame(HkJsonWriter *out, const HkSprite *sprite, const HkFrame *frame)
{
    hk_json_open(out, NULL, '{', HK_JSON_LINES);
    put_int(out, "duration", frame->duration, HK_DEFAULT_DURATION);
    put_int(out, "source_frame", frame->source_frame, HK_UNSET);
    if (frame->pixels) {
        const uint8_t *pixels = g_bytes_get_data(frame->pixels, NULL);
        char row[HK_MAX_SPRITE_SIDE + 1] = {0};
        hk_json_open(out, "pixels", '[', HK_JSON_LINES);
        for (int y = 0; y < sprite->height; y++) {
            for (int x = 0; x < sprite->width; x++, pixels++)
                row[x] = *pixels ? hex_digits[*pixels] : '.';
            hk_json_put_string(out, NULL, row);
        }
        hk_json_close(out, ']');
    }
    if (frame->boxes->len > 0) {
        hk_json_open(out, "boxes", '{', frame->boxes->len == 1 ? HK_JSON_INLINE : HK_JSON_LINES);
        for (guint i = 0; i < frame->boxes->len; i++) {
            const HkNamedBox *named = frame->boxes->pdata[i];
            hk_json_open(out, named->name, '{', HK_JSON_INLINE);
            hk_json_put(out, "x", "%d", named->box.x);
            hk_json_put(out, "y", "%d", named->box.y);
            hk_json_put(out, "w", "%d", named->box.w);
            hk_json_put(out, "h", "%d", named->box.h);
            put_flag(out, "imported", named->imported);
            hk_json_close(out, '}');
        }
        hk_json_close(out, '}');
    }
    hk_json_close(out, '}');
}

static void write_pose(HkJsonWriter *out, const HkSprite *sprite, const HkPose *pose)
{
    hk_json_open(out, NULL, '{', pose->mirrored ? HK_JSON_INLINE : HK_JSON_LINES);
    hk_json_put_string(out, "animation", pose->animation);
    hk_json_put_string(out, "source", pose->source);
    put_word(out, "direction", hk_direction_words, pose->direction);
    if (pose->mirrored) {
        put_word(out, "mirror", hk_direction_words, hk_direction_opposite(pose->direction));
    } else {
        hk_json_open(out, "frames", '[', HK_JSON_LINES);
        for (guint i = 0; i < pose->frames->len; i++)
            write_frame(out, sprite, pose->frames->pdata[i]);
        hk_json_close(out, ']');
    }
    hk_json_close(out, '}');
}

static void write_palettes(HkJsonWriter *out, const HkSprite *sprite)
{
    int last[HK_TARGET_COUNT] = {0}, any = 0;
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        for (int entry = 1; entry < HK_PALETTE_SIZE; entry++) {
            if (sprite->palette[target][entry] != hk_target(target)->default_palette[entry])
                any = last[target] = entry;
        }
    }
    if (!any)
        return;
    hk_json_open(out, "palette", '{', HK_JSON_INLINE);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        if (last[target])
            put_hex(out, hk_target_words[target], sprite->palette[target] + 1, last[target]);
    }
    hk_json_close(out, '}');
}

static void write_sprite(HkJsonWriter *out, const void *part)
{
    const HkSprite *sprite = part;
    hk_json_open(out, NULL, '{', HK_JSON_LINES);
    hk_json_put_string(out, "name", sprite->name);
    hk_json_put(out, "size", "[%d, %d]", sprite->width, sprite->height);
    hk_json_put(out, "origin", "[%d, %d]", sprite->origin_x, sprite->origin_y);
    put_flag(out, "flip_origin", sprite->flip_origin);
    write_palettes(out, sprite);
    hk_json_put_string(out, "source", sprite->source);
    hk_json_put_string(out, "source_options", sprite->source_options);
    hk_json_open(out, "poses", '[', HK_JSON_LINES);
    for (guint i = 0; i < sprite->poses->len; i++)
        write_pose(out, sprite, sprite->poses->pdata[i]);
    hk_json_close(out, ']');
    hk_json_close(out, '}');
}

static void write_bindings(HkJsonWriter *out, const HkGroup *group)
{
    bool any = group->bound_in_zero_page;
    for (int i = 0; i < HK_BIND_COUNT; i++)
        any = any || group->bind[i];
    if (!any)
        return;
    hk_json_open(out, "bind", '{', HK_JSON_INLINE);
    for (int i = 0; i < HK_BIND_COUNT; i++)
        hk_json_put_string(out, hk_bind_words[i], group->bind[i]);
    put_flag(out, "zero_page", group->bound_in_zero_page);
    hk_json_close(out, '}');
}

static void write_group(HkJsonWriter *out, const void *part)
{
    const HkGroup *group = part;
    hk_json_open(out, NULL, '{', HK_JSON_INLINE);
    hk_json_put_string(out, "name", group->name);
    hk_json_put(out, "slots", "%d", group->slots);
    put_names(out, "sprites", group->sprites);
    if (group->empty == HK_NEVER_EMPTY)
        hk_json_put(out, "empty", "false");
    else
        put_int(out, "empty", group->empty, HK_DEFAULT_EMPTY);
    put_flag(out, "world", group->world);
    put_int(out, "speed", group->speed, 0);
    write_bindings(out, group);
    put_flag(out, "draw", group->draw);
    put_names(out, "point_boxes", group->point_boxes);
    put_names(out, "map_boxes", group->map_boxes);
    hk_json_close(out, '}');
}

static void write_side(HkJsonWriter *out, const char *key, const HkCheckSide *side)
{
    /* With a second dot, the short form could be read as another group's. */
    if (strchr(side->box, '.')) {
        hk_json_open(out, key, '{', HK_JSON_INLINE);
        hk_json_put_string(out, "group", side->group);
        hk_json_put_string(out, "box", side->box);
        hk_json_close(out, '}');
        return;
    }
    g_autofree char *text = g_strjoin(".", side->group, side->box, NULL);
    hk_json_put_string(out, key, text);
}

static void put_labels(HkJsonWriter *out, const char *key, const char *const *words, char *const *labels)
{
    hk_json_open(out, key, '{', HK_JSON_INLINE);
    for (int i = 0; words[i]; i++)
        hk_json_put_string(out, words[i], labels[i]);
    hk_json_close_or_drop(out, '}');
}

static void write_check(HkJsonWriter *out, const void *part)
{
    const HkCheck *check = part;
    hk_json_open(out, NULL, '{', HK_JSON_INLINE);
    hk_json_put_string(out, "name", check->name);
    write_side(out, "a", &check->a);
    write_side(out, "b", &check->b);
    put_int(out, "max_hits", check->max_hits, 0);
    put_word_set(out, "use", hk_use_words, check->use, HK_USE_DEFAULT);
    put_labels(out, "report", hk_report_words, check->report);
    hk_json_close(out, '}');
}

static void write_map_flags(HkJsonWriter *out, const HkMap *map)
{
    const char *words[HK_TILE_FLAG_COUNT + 1] = {0};
    int last_named = 0;
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        words[bit] = hk_map_flag_word(map, bit);
        if (map->flag_names[bit])
            last_named = bit;
    }
    if (last_named >= HK_FIRST_OWN_FLAG) {
        hk_json_open(out, "flags", '[', HK_JSON_INLINE);
        for (int bit = HK_FIRST_OWN_FLAG; bit <= last_named; bit++) {
            if (map->flag_names[bit])
                hk_json_put_string(out, NULL, map->flag_names[bit]);
            else
                hk_json_put(out, NULL, "null");
        }
        hk_json_close(out, ']');
    }
    hk_json_open(out, "tiles", '{', HK_JSON_LINES);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        const char key[] = {hex_digits[tile >> 4], hex_digits[tile & 15], '\0'};
        put_word_set(out, key, words, map->tile_flags[tile], 0);
    }
    hk_json_close(out, '}');
    put_word_set(out, "outside", words, map->outside, 0);
}

static void write_map(HkJsonWriter *out, const void *part)
{
    const HkMap *map = part;
    hk_json_open(out, NULL, '{', HK_JSON_LINES);
    hk_json_put_string(out, "name", map->name);
    hk_json_put(out, "cell", "%d", map->cell);
    hk_json_put(out, "size", "[%d, %d]", map->width, map->height);
    hk_json_put_string(out, "tileset", map->tileset);
    hk_json_put_string(out, "source", map->source);
    write_map_flags(out, map);
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    hk_json_open(out, "cells", '[', HK_JSON_LINES);
    for (int y = 0; y < map->height; y++)
        put_hex(out, NULL, cells + y * map->width, map->width);
    hk_json_close(out, ']');
    hk_json_close(out, '}');
}

static void write_list(HkJsonWriter *out, const char *key, const GPtrArray *parts,
                       void (*write)(HkJsonWriter *, const void *))
{
    if (parts->len == 0)
        return;
    hk_json_open(out, key, '[', HK_JSON_LINES);
    for (guint i = 0; i < parts->len; i++)
        write(out, parts->pdata[i]);
    hk_json_close(out, ']');
}

static void write_box_colours(HkJsonWriter *out, const GPtrArray *colours)
{
    hk_json_open(out, "box_colours", '{', HK_JSON_LINES);
    for (guint i = 0; i < colours->len; i++) {
        const HkBoxColour *colour = colours->pdata[i];
        hk_json_put(out, colour->name, "\"#%06x\"", colour->rgb & 0xFFFFFF);
    }
    hk_json_close_or_drop(out, '}');
}

static void put_address(HkJsonWriter *out, const char *key, int address, int usual)
{
    if (address != usual)
        hk_json_put(out, key, "\"$%04X\"", (unsigned)address);
}

static void write_export_options(HkJsonWriter *out, const HkExportOptions *options)
{
    HkExportOptions usual;
    hk_export_options_init(&usual);
    hk_json_open(out, "export", '{', HK_JSON_LINES);
    put_word(out, "format", hk_format_words, options->format);
    put_word(out, "target", hk_target_words, options->target);
    put_word(out, "edges", hk_edges_words, options->edges);
    put_word(out, "index", hk_index_words, options->index);
    put_word_set(out, "parts", hk_part_words, options->parts, 0);
    put_word(out, "layout", hk_layout_words, options->layout);
    hk_json_open(out, "fields", '[', HK_JSON_INLINE);
    for (int i = 0; i < HK_FIELD_COUNT && options->fields[i] != HK_UNSET; i++)
        hk_json_put_string(out, NULL, hk_field_name((HkField)options->fields[i], options->edges));
    hk_json_close_or_drop(out, ']');
    hk_json_open(out, "directions", '[', HK_JSON_INLINE);
    for (size_t i = 0; i < G_N_ELEMENTS(options->directions); i++)
        put_word(out, NULL, hk_direction_words, options->directions[i]);
    hk_json_close_or_drop(out, ']');
    put_word(out, "build", hk_build_words, options->build);
    hk_json_put_string(out, "prefix", options->prefix);
    hk_json_put_string(out, "sprite", options->sprite);
    hk_json_put_string(out, "output", options->output);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        hk_json_open(out, hk_target_words[target], '{', HK_JSON_INLINE);
        put_word(out, "sprite_size", hk_sprite_size_words, options->sprite_size[target]);
        put_address(out, "ram", options->ram[target], usual.ram[target]);
        if (hk_target(target)->has_zero_page)
            put_address(out, "zero_page", options->zero_page, usual.zero_page);
        if (hk_video(target)->copies_sprite_page)
            put_address(out, "oam", options->oam, usual.oam);
        hk_json_close_or_drop(out, '}');
    }
    hk_json_close_or_drop(out, '}');
}

static void write_play(HkJsonWriter *out, const HkPlayOptions *play)
{
    hk_json_open(out, "play", '{', HK_JSON_INLINE);
    hk_json_put_string(out, "demo", play->demo);
    hk_json_put_string(out, "player", play->player);
    hk_json_put_string(out, "shot", play->shot);
    hk_json_put_string(out, "map", play->map);
    put_labels(out, "camera", hk_camera_words, play->camera);
    hk_json_close_or_drop(out, '}');
}

char *hk_project_to_text(const HkProject *project)
{
    HkJsonWriter out = {.text = g_string_new(NULL)};
    hk_json_open(&out, NULL, '{', HK_JSON_LINES);
    hk_json_put(&out, "hitkit", "%d", HK_PROJECT_VERSION);
    write_list(&out, "sprites", project->sprites, write_sprite);
    write_list(&out, "groups", project->groups, write_group);
    write_list(&out, "checks", project->checks, write_check);
    write_list(&out, "maps", project->maps, write_map);
    write_box_colours(&out, project->box_colours);
    write_export_options(&out, &project->export_options);
    write_play(&out, &project->play);
    hk_json_close(&out, '}');
    return g_string_free(out.text, FALSE);
}

bool hk_project_save(const HkProject *project, const char *path, GError **error)
{
    if (!hk_project_validate(project, error))
        return hk_fail_in(error, "%s: ", path);
    g_autofree char *text = hk_project_to_text(project);
    size_t size = strlen(text);
    /* A file that we could not open again is never written. */
    if (size > HK_MAX_FILE_BYTES)
        return hk_fail(error, "%s: the project would be larger than the limit of %d MB. Split it.", path,
                       HK_MAX_FILE_BYTES >> 20);
    return hk_json_within_limits(text, path, error) && hk_write_file(path, text, size, error);
}
