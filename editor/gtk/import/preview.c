#include "editor/gtk/import/preview.h"

enum { GAP = 6, MOST_ZOOM = 12, MOST_FRAMES = 2048, CHECKER = 8, LINE = 22 };

static GArray *all_frames(const HkProject *project)
{
    GArray *views = g_array_new(FALSE, FALSE, sizeof(HkFrameView));
    for (guint i = 0; i < project->sprites->len; i++) {
        g_autoptr(GArray) own = hk_sprite_frames(project->sprites->pdata[i]);
        g_array_append_vals(views, own->data, own->len);
    }
    return views;
}

static void paint_frame(cairo_t *cairo, const HkProject *project, const HkFrameView *view, HkTargetId target,
                        HkPoint at, int zoom)
{
    HkBox canvas = {at.x, at.y, view->sprite->width * zoom, view->sprite->height * zoom};
    hk_paint_checker(cairo, canvas, CHECKER);
    hk_paint_frame(cairo, view, target, canvas, 1);
    for (guint i = 0; i < view->frame->boxes->len; i++) {
        const HkNamedBox *named = view->frame->boxes->pdata[i];
        HkBox box = {at.x + named->box.x * zoom, at.y + named->box.y * zoom, named->box.w * zoom, named->box.h * zoom};
        hk_paint_border(cairo, hk_box_shared(box, hk_box_grown(canvas, GAP / 2)), zoom > 2 ? 2 : 1,
                        hk_project_box_colour(project, named->name), 1);
    }
}

static void paint_frames(cairo_t *cairo, GtkWidget *widget, const HkProject *project, HkTargetId target, HkBox area)
{
    g_autoptr(GArray) views = all_frames(project);
    int width = 1, height = 1, count = (int)MIN(views->len, MOST_FRAMES);
    for (int i = 0; i < count; i++) {
        width = MAX(width, g_array_index(views, HkFrameView, i).sprite->width);
        height = MAX(height, g_array_index(views, HkFrameView, i).sprite->height);
    }
    int zoom = MOST_ZOOM + 1, columns, rows;
    do {
        zoom--;
        columns = (area.w - GAP) / (width * zoom + GAP);
        rows = (area.h - GAP - LINE) / (height * zoom + GAP);
    } while (zoom > 1 && columns * rows < count);
    columns = MAX(columns, 1);
    count = MIN(count, columns * MAX(rows, 1));
    for (int i = 0; i < count; i++) {
        HkPoint at = {area.x + GAP + i % columns * (width * zoom + GAP),
                      area.y + GAP + i / columns * (height * zoom + GAP)};
        paint_frame(cairo, project, &g_array_index(views, HkFrameView, i), target, at, zoom);
    }
    g_autofree char *caption =
        count < (int)views->len ? g_strdup_printf("The first %d frames, in %s colours", count, hk_target(target)->title)
                                : g_strdup_printf("In %s colours", hk_target(target)->title);
    hk_paint_colour(cairo, hk_theme()->ink, 0.7);
    hk_paint_text(cairo, widget, caption, (HkPoint){area.x + GAP, area.y + area.h - LINE}, area.w - 2 * GAP, false);
}

/* A long level is shown from its top left, at a size at which its tiles can still be told apart. */
static void paint_map(cairo_t *cairo, const HkMap *map, const HkSprite *tileset, HkTargetId target, HkBox area)
{
    g_autoptr(GArray) views = hk_sprite_frames(tileset);
    cairo_surface_t *surfaces[HK_TILE_COUNT] = {0};
    int fit = MIN(area.w / map->width, area.h / map->height);
    int side = fit >= map->cell ? MIN(fit / map->cell, MOST_ZOOM) * map->cell : MAX(fit, 8);
    int columns = MIN(map->width, area.w / side + 1), rows = MIN(map->height, area.h / side + 1);
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    hk_paint_checker(cairo, (HkBox){area.x, area.y, columns * side, rows * side}, CHECKER);
    for (int i = 0; i < columns * rows; i++) {
        uint8_t tile = cells[i / columns * map->width + i % columns];
        HkBox square = {area.x + i % columns * side, area.y + i / columns * side, side, side};
        if (tile < views->len && !surfaces[tile])
            surfaces[tile] = hk_frame_surface(&g_array_index(views, HkFrameView, tile), target);
        if (surfaces[tile])
            hk_paint_surface(cairo, surfaces[tile], square, 1);
    }
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        g_clear_pointer(&surfaces[tile], cairo_surface_destroy);
}

void hk_import_preview_paint(cairo_t *cairo, GtkWidget *widget, const HkProject *project, HkTargetId target, HkBox area)
{
    hk_paint_box(cairo, area, hk_theme()->paper, 1);
    const HkMap *map = project && project->maps->len > 0 ? project->maps->pdata[0] : NULL;
    if (map && map->tileset && map->height > 1)
        paint_map(cairo, map, hk_project_find_sprite(project, map->tileset), target, area);
    else if (project)
        paint_frames(cairo, widget, project, target, area);
}

static void append_count(GString *text, guint count, const char *noun)
{
    g_string_append_printf(text, "%u %s%s", count, noun, count == 1 ? "" : "s");
}

char *hk_import_summary(const HkProject *project, int refreshed)
{
    g_autoptr(GArray) views = all_frames(project);
    const HkSprite *sprite = project->sprites->pdata[0];
    const HkMap *map = project->maps->len > 0 ? project->maps->pdata[0] : NULL;
    GString *text = g_string_new(refreshed > 0 ? "Refreshes " : "");
    g_string_append_printf(text, "%s%s: ", map ? map->name : sprite->name,
                           !map && project->sprites->len > 1 ? " and more" : "");
    if (map) {
        append_count(text, project->maps->len, "map");
        g_string_append_printf(text, " of %d × %d cells, ", map->width, map->height);
    }
    append_count(text, views->len, map ? "tile" : "frame");
    g_string_append_printf(text, " of %d × %d", sprite->width, sprite->height);
    if (sprite->poses->len > 1)
        g_string_append_printf(text, " in %u poses", sprite->poses->len);
    return g_string_free(text, FALSE);
}
