/* Cutting sprites down to what a machine holds, so that any project can be played. */
#include "editor/playground/cast.h"

#include "sdk/export/graphics.h"
#include "sdk/project/validate.h"
#include "sdk/text/error.h"

enum { OUTLINE_ENTRY = 3, WHITE = 0xFFFFFF, MOST_FRAMES = 255, MARK_BYTES = 256 };

static guint count_frames(const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    return views->len;
}

/* Every frame number must fit a byte. The poses that come first are kept. */
static void limit_frames(HkCast *cast, HkSprite *sprite, guint most)
{
    if (count_frames(sprite) <= most)
        return;
    hk_warn(cast->warnings, "%s: the playground has room for %u of its %u frames", sprite->name, most,
            count_frames(sprite));
    guint kept = 0;
    for (guint i = 0; i < sprite->poses->len;) {
        HkPose *pose = sprite->poses->pdata[i];
        if (pose->mirrored || kept == most) {
            g_ptr_array_remove_index(sprite->poses, i);
            continue;
        }
        g_ptr_array_set_size(pose->frames, (int)MIN(pose->frames->len, most - kept));
        kept += pose->frames->len;
        i++;
    }
}

static void share_frame_numbers(HkCast *cast)
{
    const GPtrArray *sprites = cast->project->sprites;
    guint wanted = 0, free = MOST_FRAMES;
    for (guint i = 0; i < sprites->len; i++)
        wanted += count_frames(sprites->pdata[i]);
    for (guint i = 0; wanted > MOST_FRAMES && i < sprites->len; i++) {
        limit_frames(cast, sprites->pdata[i], free / (sprites->len - i));
        free -= count_frames(sprites->pdata[i]);
    }
}

static void drop_large_boxes(HkCast *cast, const HkFrameView *view)
{
    GPtrArray *boxes = view->frame->boxes;
    for (guint i = boxes->len; i-- > 0;) {
        const HkNamedBox *named = boxes->pdata[i];
        if (hk_validate_routine_box(view, named->name, NULL))
            continue;
        g_autofree char *place = hk_view_place(view);
        hk_warn(cast->warnings, "%s: box \"%s\" is too large or too far out for the routines", place, named->name);
        g_ptr_array_remove_index(boxes, i);
    }
}

static void draw_outline(const HkSprite *sprite, uint8_t *pixels, HkBox box)
{
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.h, sprite->height); y++) {
        for (int x = MAX(box.x, 0); x < MIN(box.x + box.w, sprite->width); x++) {
            if (x == box.x || y == box.y || x == box.x + box.w - 1 || y == box.y + box.h - 1)
                pixels[y * sprite->width + x] = OUTLINE_ENTRY;
        }
    }
}

static uint8_t *clear_pixels(const HkSprite *sprite, HkFrame *frame)
{
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    uint8_t *pixels = g_malloc0(size);
    g_bytes_unref(frame->pixels);
    frame->pixels = g_bytes_new_take(pixels, size);
    return pixels;
}

/* A sprite of boxes alone is shown as their outlines. */
static void outline_if_blank(const HkTarget *target, HkSprite *sprite, const GArray *views)
{
    for (guint i = 0; i < views->len; i++) {
        if (hk_view_art(&g_array_index(views, HkFrameView, i)).w > 0)
            return;
    }
    sprite->palette[target->id][OUTLINE_ENTRY] = (uint8_t)hk_target_nearest_colour(target, WHITE);
    for (guint i = 0; i < views->len; i++) {
        HkFrame *frame = (HkFrame *)g_array_index(views, HkFrameView, i).frame;
        uint8_t *pixels = clear_pixels(sprite, frame);
        if (frame->boxes->len == 0)
            draw_outline(sprite, pixels, (HkBox){0, 0, sprite->width, sprite->height});
        for (guint j = 0; j < frame->boxes->len; j++)
            draw_outline(sprite, pixels, ((const HkNamedBox *)frame->boxes->pdata[j])->box);
    }
}

void hk_cast_fit_colours(const HkCast *cast, const HkFrameView *view)
{
    if (hk_view_fits_palette(view, cast->target, NULL))
        return;
    g_autoptr(GBytes) old = g_bytes_ref(view->frame->pixels);
    size_t size = 0;
    const uint8_t *from = g_bytes_get_data(old, &size);
    uint8_t *to = clear_pixels(view->sprite, (HkFrame *)view->frame);
    for (size_t i = 0; i < size; i++)
        to[i] = (uint8_t)(from[i] > cast->target->last_colour ? from[i] - cast->target->colours_per_sprite : from[i]);
}

/* Art that does not fit gives way to a small square, or to nothing if even that is out of reach. */
static void fit_art(HkCast *cast, HkGraphics *graphics, const GArray *views)
{
    int replaced = 0;
    const HkSprite *sprite = NULL;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        HkFrame *frame = (HkFrame *)view->frame;
        sprite = view->sprite;
        hk_cast_fit_colours(cast, view);
        if (hk_graphics_can_draw(graphics, view)) {
            g_array_unref(hk_graphics_cut(graphics, view, NULL));
            if ((int)graphics->patterns->len <= cast->target->pattern_bytes - MARK_BYTES)
                continue;
        }
        replaced++;
        draw_outline(sprite, clear_pixels(sprite, frame), (HkBox){0, 0, 4, 4});
        if (!hk_graphics_can_draw(graphics, view))
            g_clear_pointer(&frame->pixels, g_bytes_unref);
    }
    if (replaced > 0)
        hk_warn(cast->warnings,
                "%s: %d of its frames need more sprites or tile memory than the %s has, and show as a square",
                sprite->name, replaced, cast->target->title);
}

void hk_cast_fit_sprites(HkCast *cast)
{
    HkProject *project = cast->project;
    share_frame_numbers(cast);
    for (guint i = 0; i < project->sprites->len; i++) {
        g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[i]);
        for (guint j = 0; j < views->len; j++)
            drop_large_boxes(cast, &g_array_index(views, HkFrameView, j));
        outline_if_blank(cast->target, project->sprites->pdata[i], views);
    }
    g_autoptr(HkGraphics) graphics = hk_graphics_new(project, &project->export_options, cast->target->id);
    project->export_options.sprite_size[cast->target->id] =
        graphics->large ? HK_SPRITE_SIZE_LARGE : HK_SPRITE_SIZE_SMALL;
    for (guint i = 0; i < project->sprites->len; i++) {
        g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[i]);
        fit_art(cast, graphics, views);
    }
}
