#include "editor/debugger/emulators/game_literal.h"

#include "editor/debugger/session/map_layer.h"
#include "sdk/project/binding.h"
#include "sdk/text/text.h"

#include <string.h>

enum { INDENT = 4, LAST_OF_16_BITS = 0xFFFF, REPLACEMENT_CHARACTER = 0xFFFD };

/* The fonts of FCEUX and Mesen have no accents. */
static void escape_for_lua(GString *out, const char *text)
{
    g_autofree char *ascii = g_str_to_ascii(text, "C");
    for (const char *c = ascii; *c; c++)
        g_string_append_printf(out, "%s%c", *c == '"' || *c == '\\' ? "\\" : "", *c);
}

/* The text is inside braces, which count even between quotes. */
static void escape_for_tcl(GString *out, const char *text)
{
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        if (g_ascii_isprint(*c) && !strchr("\"\\{}[]$", *c))
            g_string_append_c(out, *c);
        else
            g_string_append_printf(out, "\\u%04X", character > LAST_OF_16_BITS ? REPLACEMENT_CHARACTER : character);
    }
}

const HkLiteralSyntax hk_lua_syntax = {" = ", ",", 1, escape_for_lua};
const HkLiteralSyntax hk_tcl_syntax = {" ", "", 0, escape_for_tcl};

typedef struct {
    GString *out;
    const HkLiteralSyntax *syntax;
    const HkProbe *probe;
    int depth;
    int line_depth; /* tables deeper than this are on one line */
    bool first;
} Writer;

typedef enum { ONE_LINE, MANY_LINES } Layout;

static void new_line(const Writer *writer)
{
    g_string_append_printf(writer->out, "\n%*s", writer->depth * INDENT, "");
}

/* `key` is NULL in a list. */
static void begin_value(Writer *writer, const char *key)
{
    if (!writer->first)
        g_string_append(writer->out, writer->syntax->comma);
    if (writer->depth > 0 && writer->depth <= writer->line_depth)
        new_line(writer);
    else if (!writer->first)
        g_string_append_c(writer->out, ' ');
    if (key)
        g_string_append_printf(writer->out, "%s%s", key, writer->syntax->assign);
    writer->first = false;
}

static void open_table(Writer *writer, const char *key, Layout layout)
{
    begin_value(writer, key);
    g_string_append_c(writer->out, '{');
    writer->depth++;
    writer->line_depth += layout == MANY_LINES;
    writer->first = true;
}

static void close_table(Writer *writer)
{
    if (--writer->depth < writer->line_depth) {
        writer->line_depth--;
        new_line(writer);
    }
    g_string_append_c(writer->out, '}');
    writer->first = false;
}

G_GNUC_PRINTF(3, 4) static void put(Writer *writer, const char *key, const char *format, ...)
{
    begin_value(writer, key);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(writer->out, format, arguments);
    va_end(arguments);
}

static void put_text(Writer *writer, const char *key, const char *text)
{
    g_autofree char *printable = hk_printable(text);
    put(writer, key, "\"");
    writer->syntax->escape(writer->out, printable);
    g_string_append_c(writer->out, '"');
}

static void put_truth(Writer *writer, const char *key, bool truth)
{
    put(writer, key, "%s", truth ? "true" : "false");
}

static void put_array(Writer *writer, const char *key, int address, int stride)
{
    if (address == HK_UNSET)
        return;
    open_table(writer, key, ONE_LINE);
    put(writer, "address", "0x%04X", (unsigned)address);
    put(writer, "stride", "%d", stride);
    close_table(writer);
}

static void put_box(Writer *writer, const char *key, HkBox box)
{
    const int values[] = {box.x, box.y, box.w, box.h};
    open_table(writer, key, ONE_LINE);
    for (size_t i = 0; box.w > 0 && i < G_N_ELEMENTS(values); i++)
        put(writer, NULL, "%d", values[i]);
    close_table(writer);
}

static void put_frame(Writer *writer, const HkProbeGroup *group, guint frame)
{
    const HkFrameView *view = hk_probe_view(group, (int)frame);
    open_table(writer, NULL, ONE_LINE);
    if (view) {
        g_autofree char *place = hk_view_place(view);
        put_text(writer, "place", place);
        put_box(writer, "canvas", (HkBox){-view->origin_x, -view->origin_y, view->sprite->width, view->sprite->height});
        open_table(writer, "boxes", ONE_LINE);
        for (guint name = 0; name < group->box_names->len; name++)
            put_box(writer, NULL, group->boxes[frame * group->box_names->len + name]);
        close_table(writer);
    }
    close_table(writer);
}

static void put_arena(Writer *writer, HkArena arena)
{
    open_table(writer, "arena", ONE_LINE);
    put(writer, "last", "%d", arena.last);
    put(writer, "period_x", "%d", arena.period_x);
    put(writer, "period_y", "%d", arena.period_y);
    close_table(writer);
}

static void put_storage(Writer *writer, const HkProbeGroup *found)
{
    const HkGroup *group = found->group;
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++)
        if (array <= HK_BIND_Y_HI || array >= HK_BIND_LIVE)
            put_array(writer, hk_bind_words[array], found->arrays[array], found->strides[array]);
    put(writer, "pixel", "%d", group->fraction == 4 ? 16 : 1);
    put(writer, "frame_mask", "0x%02X", (unsigned)group->frame_mask);
    put(writer, "facing_mask", "0x%02X", (unsigned)group->facing_mask);
    put(writer, "live_mask", "0x%02X", (unsigned)group->live_mask);
    put(writer, "dead", "%d", hk_group_empty_state(group) == HK_STATE_DEAD ? group->empty & group->live_mask : -1);
}

static void put_group(Writer *writer, const HkProbeGroup *group)
{
    open_table(writer, NULL, MANY_LINES);
    put_text(writer, "name", group->group->name);
    put(writer, "slots", "%d", group->group->slots);
    put_truth(writer, "world", group->group->world);
    put_storage(writer, group);

    open_table(writer, "boxes", MANY_LINES);
    for (guint i = 0; i < group->box_names->len; i++) {
        const char *name = group->box_names->pdata[i];
        open_table(writer, NULL, ONE_LINE);
        put_text(writer, "name", name);
        put(writer, "rgb", "0x%06X", hk_project_box_colour(writer->probe->project, name));
        put_arena(writer, group->arenas[i]);
        close_table(writer);
    }
    close_table(writer);

    open_table(writer, "frames", MANY_LINES);
    for (guint frame = 0; frame < group->frames->len; frame++)
        put_frame(writer, group, frame);
    close_table(writer);
    close_table(writer);
}

/* Its place among the groups that were found. */
static void put_group_number(Writer *writer, int group)
{
    int number = writer->syntax->first_index;
    for (int i = 0; i < group; i++)
        number += writer->probe->groups[i].found;
    put(writer, "group", "%d", number);
}

static void put_check(Writer *writer, const HkProbeCheck *check)
{
    open_table(writer, NULL, ONE_LINE);
    for (int side = 0; side < 2; side++) {
        open_table(writer, NULL, ONE_LINE);
        put_group_number(writer, check->groups[side]);
        put(writer, "box", "%d", writer->syntax->first_index + check->boxes[side]);
        put_arena(writer, check->arena);
        close_table(writer);
    }
    close_table(writer);
}

static void put_mover(Writer *writer, const HkProbeRoutine *routine)
{
    const HkProbeGroup *group = &writer->probe->groups[routine->mover->group];
    open_table(writer, "mover", ONE_LINE);
    put_group_number(writer, routine->mover->group);
    put(writer, "box", "%d", writer->syntax->first_index + routine->mover->box);
    if (routine->by_address)
        put_array(writer, "record", routine->mover->record, group->strides[HK_BIND_X]);
    close_table(writer);
}

static void put_routine(Writer *writer, const HkProbeRoutine *routine)
{
    open_table(writer, NULL, ONE_LINE);
    put(writer, "address", "0x%04X", routine->entry.address);
    open_table(writer, "bank", ONE_LINE);
    put(writer, "address", "0x%04X", (unsigned)routine->bank.address);
    open_table(writer, "bytes", ONE_LINE);
    for (int i = 0; i < routine->bank.length; i++)
        put(writer, NULL, "%d", routine->bank.bytes[i]);
    close_table(writer);
    close_table(writer);
    open_table(writer, "checks", ONE_LINE);
    for (int i = 0, index = writer->syntax->first_index; i < writer->probe->check_count; i++) {
        if (routine->reads >> i & 1)
            put(writer, NULL, "%d", index);
        index += writer->probe->checks[i].found;
    }
    close_table(writer);
    put_truth(writer, "reads_map", routine->reads_map);
    if (routine->mover)
        put_mover(writer, routine);
    close_table(writer);
}

static void put_shapes(Writer *writer, const HkMap *map)
{
    open_table(writer, "shapes", MANY_LINES);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (!hk_map_shape(map, tile))
            continue;
        g_autoptr(GArray) parts = hk_shape_outline(hk_map_shape(map, tile), map->cell);
        g_autofree char *key = g_strdup_printf("t%d", tile);
        open_table(writer, key, ONE_LINE);
        for (guint i = 0; i < parts->len; i++) {
            HkRect part = g_array_index(parts, HkRect, i);
            put_box(writer, NULL, (HkBox){part.left, part.top, part.right - part.left + 1, part.bottom - part.top + 1});
        }
        close_table(writer);
    }
    close_table(writer);
}

static void put_map(Writer *writer, const HkProbeMap *found)
{
    const HkMap *map = found->map;
    const struct {
        const char *key;
        int value;
    } figures[] = {
        {"cell", map->cell},
        {"width", map->width},
        {"height", map->height},
        {"x", map->origin_x},
        {"y", map->origin_y},
        {"cells", found->cells},
        {"across", hk_map_stride(map, false)},
        {"down", hk_map_stride(map, true)},
        {"own_flags", found->flags},
    };
    open_table(writer, NULL, MANY_LINES);
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        put(writer, figures[i].key, "%d", figures[i].value);
    put_truth(writer, "readable", found->routine == HK_UNSET);
    open_table(writer, "flags", ONE_LINE);
    for (int i = 0; i < HK_TILE_COUNT; i++)
        put(writer, NULL, "%d", found->flags == HK_UNSET ? found->tile_flags[i] : found->flags_of[i]);
    close_table(writer);
    open_table(writer, "colours", ONE_LINE);
    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; flag++)
        put(writer, NULL, "0x%06X", hk_flags_colour(map, 1U << flag));
    close_table(writer);
    put_shapes(writer, map);
    close_table(writer);
}

static void put_terrain(Writer *writer, const HkProbeTerrain *terrain)
{
    open_table(writer, "terrain", MANY_LINES);
    put_array(writer, "number", terrain->count > 1 ? terrain->number : HK_UNSET, 1);
    put_array(writer, "cells", terrain->cells, 1);
    put_array(writer, "cells_hi", terrain->cells == HK_UNSET ? HK_UNSET : terrain->cells + 1, 1);
    put_truth(writer, "scrolls", terrain->scrolls);
    put_truth(writer, "watched", terrain->watched);
    put(writer, "banked_start", "%d", terrain->banked_start);
    put(writer, "banked_end", "%d", terrain->banked_end);
    open_table(writer, "maps", MANY_LINES);
    for (int i = 0; i < terrain->count; i++)
        put_map(writer, &terrain->maps[i]);
    close_table(writer);
    close_table(writer);
}

/* Whole numbers, since a fraction would follow the user's locale. */
static void put_opacity(Writer *writer, const char *key, HkShapeKind kind)
{
    put(writer, key, "%.0f", hk_shape_styles[kind].tint * UINT8_MAX);
}

void hk_game_literal_append(GString *out, const HkProbe *probe, const HkLiteralSyntax *syntax)
{
    static const char *const camera_bytes[HK_CAMERA_COUNT] = {"x", "y", "x_hi", "y_hi"};
    Writer writer = {out, syntax, probe, .first = true};
    open_table(&writer, NULL, MANY_LINES);

    put_truth(&writer, "show_map", true);
    put_opacity(&writer, "box_tint", HK_SHAPE_BOX);
    put_opacity(&writer, "hit_tint", HK_SHAPE_HIT);
    put(&writer, "hit_rgb", "0x%06X", hk_shape_styles[HK_SHAPE_HIT].rgb);
    put_opacity(&writer, "cell_tint", HK_SHAPE_CELLS);
    put_opacity(&writer, "touch_tint", HK_SHAPE_TOUCH);
    put(&writer, "touch_rgb", "0x%06X", hk_shape_styles[HK_SHAPE_TOUCH].rgb);
    put(&writer, "move_rgb", "0x%06X", hk_shape_styles[HK_SHAPE_MOVE].rgb);

    open_table(&writer, "groups", MANY_LINES);
    for (int i = 0; i < probe->group_count; i++)
        if (probe->groups[i].found)
            put_group(&writer, &probe->groups[i]);
    close_table(&writer);

    open_table(&writer, "checks", MANY_LINES);
    for (int i = 0; i < probe->check_count; i++)
        if (probe->checks[i].found)
            put_check(&writer, &probe->checks[i]);
    close_table(&writer);

    open_table(&writer, "routines", MANY_LINES);
    for (guint i = 0; i < probe->routines->len; i++) {
        const HkProbeRoutine *routine = &g_array_index(probe->routines, HkProbeRoutine, i);
        if (routine->reads || routine->mover || routine->reads_map)
            put_routine(&writer, routine);
    }
    close_table(&writer);
    if (!probe->terrain.problem)
        put_terrain(&writer, &probe->terrain);

    open_table(&writer, "camera", MANY_LINES);
    for (int i = 0; i < HK_CAMERA_COUNT; i++)
        put_array(&writer, camera_bytes[i], probe->camera[i], 1);
    close_table(&writer);
    close_table(&writer);
}
