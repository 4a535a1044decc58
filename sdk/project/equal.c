#include "sdk/project/equal.h"

#define SAME(member) (a->member == b->member)
#define SAME_TEXT(member) (g_strcmp0(a->member, b->member) == 0)
#define SAME_MEMORY(member) (memcmp(&a->member, &b->member, sizeof a->member) == 0)

static bool same_items(const GPtrArray *a, const GPtrArray *b, GEqualFunc same)
{
    if (!SAME(len))
        return false;
    for (guint i = 0; i < a->len; i++)
        if (a->pdata[i] != b->pdata[i] && !same(a->pdata[i], b->pdata[i]))
            return false;
    return true;
}

static bool same_texts(char *const *a, char *const *b, int count)
{
    for (int i = 0; i < count; i++)
        if (g_strcmp0(a[i], b[i]) != 0)
            return false;
    return true;
}

static bool same_bytes(GBytes *a, GBytes *b)
{
    return a == b || (a && b && g_bytes_equal(a, b));
}

static gboolean same_box(const void *first, const void *second)
{
    const HkNamedBox *a = first, *b = second;
    return SAME_TEXT(name) && SAME_MEMORY(box) && SAME(imported);
}

static gboolean same_frame(const void *first, const void *second)
{
    const HkFrame *a = first, *b = second;
    return SAME(duration) && SAME(source_frame) && same_bytes(a->pixels, b->pixels) &&
           same_items(a->boxes, b->boxes, same_box);
}

static gboolean same_pose(const void *first, const void *second)
{
    const HkPose *a = first, *b = second;
    return SAME_TEXT(animation) && SAME_TEXT(source) && SAME(direction) && SAME(mirrored) &&
           same_items(a->frames, b->frames, same_frame);
}

static gboolean same_sprite(const void *first, const void *second)
{
    const HkSprite *a = first, *b = second;
    return SAME_TEXT(name) && SAME(width) && SAME(height) && SAME(origin_x) && SAME(origin_y) && SAME(flip_origin) &&
           SAME_MEMORY(palette) && SAME_TEXT(source) && SAME_TEXT(source_options) &&
           same_items(a->poses, b->poses, same_pose);
}

static gboolean same_group(const void *first, const void *second)
{
    const HkGroup *a = first, *b = second;
    return SAME_TEXT(name) && SAME(slots) && SAME(empty) && SAME(world) && SAME(speed) && SAME(bound_in_zero_page) &&
           SAME(draw) && same_texts(a->bind, b->bind, HK_BIND_COUNT) &&
           same_items(a->sprites, b->sprites, g_str_equal) && same_items(a->point_boxes, b->point_boxes, g_str_equal) &&
           same_items(a->map_boxes, b->map_boxes, g_str_equal);
}

static gboolean same_check(const void *first, const void *second)
{
    const HkCheck *a = first, *b = second;
    return SAME_TEXT(name) && SAME_TEXT(a.group) && SAME_TEXT(a.box) && SAME_TEXT(b.group) && SAME_TEXT(b.box) &&
           SAME(max_hits) && SAME(use) && same_texts(a->report, b->report, HK_REPORT_COUNT);
}

static gboolean same_map(const void *first, const void *second)
{
    const HkMap *a = first, *b = second;
    return SAME_TEXT(name) && SAME(cell) && SAME(width) && SAME(height) && SAME_MEMORY(tile_flags) && SAME(outside) &&
           SAME_TEXT(tileset) && SAME_TEXT(source) && same_bytes(a->cells, b->cells) &&
           same_texts(a->flag_names, b->flag_names, HK_TILE_FLAG_COUNT);
}

static gboolean same_colour(const void *first, const void *second)
{
    const HkBoxColour *a = first, *b = second;
    return SAME_TEXT(name) && SAME(rgb);
}

static bool same_export(const HkExportOptions *a, const HkExportOptions *b)
{
    return SAME(format) && SAME(target) && SAME(edges) && SAME(index) && SAME(parts) && SAME(layout) && SAME(build) &&
           SAME_MEMORY(fields) && SAME_MEMORY(directions) && SAME_MEMORY(sprite_size) && SAME_MEMORY(ram) &&
           SAME(zero_page) && SAME(oam) && SAME_TEXT(prefix) && SAME_TEXT(sprite) && SAME_TEXT(output);
}

bool hk_project_equal(const HkProject *a, const HkProject *b)
{
    return same_export(&a->export_options, &b->export_options) && SAME_TEXT(play.demo) && SAME_TEXT(play.player) &&
           SAME_TEXT(play.shot) && SAME_TEXT(play.map) && same_texts(a->play.camera, b->play.camera, HK_CAMERA_COUNT) &&
           same_items(a->box_colours, b->box_colours, same_colour) && same_items(a->groups, b->groups, same_group) &&
           same_items(a->checks, b->checks, same_check) && same_items(a->maps, b->maps, same_map) &&
           same_items(a->sprites, b->sprites, same_sprite);
}
