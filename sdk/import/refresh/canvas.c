/* A sprite's size and origin, when the file or the project has resized it. */
#include "sdk/import/refresh/refresh.h"

#include "sdk/text/error.h"

enum { FRAMES_TRIED = 12 };

static HkBox art_of(const HkSprite *sprite, const HkFrame *frame)
{
    return hk_view_art(&(HkFrameView){.sprite = sprite, .frame = frame});
}

/* Pixels drawn in both count, and twice if they have one digit. */
static int agreement(HkBox base, HkBox canvas, const HkFramePair *pairs, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++) {
        const uint8_t *before = hk_frame_pixels(pairs[i].base), *after = hk_frame_pixels(pairs[i].other);
        for (int at = 0; at < base.w * base.h; at++) {
            int digit = before[at] ? hk_canvas_pixel(after, canvas, at % base.w, at / base.w) : 0;
            sum += digit ? 1 + (digit == before[at]) : 0;
        }
    }
    return sum;
}

/* The art may have been cut off on any side, so each corner of it is tried. */
void hk_find_canvas(const HkRefresh *refresh, HkVersion *side)
{
    const HkSprite *base = refresh->base->sprite, *sprite = side->sprite;
    side->canvas = (HkBox){0, 0, sprite->width, sprite->height};
    if (side == &refresh->file_side && refresh->gives & HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN &&
        !hk_same_box(side->canvas, hk_base_canvas(refresh))) {
        side->canvas.x = base->origin_x - sprite->origin_x;
        side->canvas.y = base->origin_y - sprite->origin_y;
    }
    if (sprite->width == base->width && sprite->height == base->height)
        return;
    HkFramePair pairs[FRAMES_TRIED] = {0};
    int count = 0;
    for (guint i = 0; i < side->pairs->len && count < FRAMES_TRIED; i++) {
        pairs[count] = g_array_index(side->pairs, HkFramePair, i);
        if (hk_frame_digits(pairs[count].base) && hk_frame_digits(pairs[count].other))
            count++;
    }
    int most = agreement(hk_base_canvas(refresh), side->canvas, pairs, count);
    for (int i = 0; i < count; i++) {
        HkBox from = art_of(base, pairs[i].base), to = art_of(sprite, pairs[i].other);
        for (int corner = 0; corner < 4; corner++) {
            HkBox canvas = {from.x - to.x + (corner & 1 ? from.w - to.w : 0),
                            from.y - to.y + (corner & 2 ? from.h - to.h : 0), sprite->width, sprite->height};
            int score = agreement(hk_base_canvas(refresh), canvas, pairs, count);
            if (score > most) {
                most = score;
                side->canvas = canvas;
            }
        }
    }
}

static HkBox around_both(HkBox a, HkBox b)
{
    int left = MIN(a.x, b.x), top = MIN(a.y, b.y);
    return (HkBox){left, top, MAX(a.x + a.w, b.x + b.w) - left, MAX(a.y + a.h, b.y + b.h) - top};
}

/* Grows a canvas until it holds every pixel that was drawn in hitkit. */
static HkBox hold_drawn_pixels(const HkRefresh *refresh, const HkMember *member, HkBox canvas)
{
    HkBox own = member->side.canvas;
    g_autoptr(GArray) views = hk_sprite_frames(member->sprite);
    for (guint i = 0; i < views->len; i++) {
        const HkFrame *frame = g_array_index(views, HkFrameView, i).frame;
        const HkFrame *base = hk_file_frame(refresh->base, frame->source_frame);
        const uint8_t *pixels = hk_frame_pixels(frame), *before = base ? hk_frame_pixels(base) : NULL;
        for (int at = 0; pixels && at < own.w * own.h; at++) {
            int x = own.x + at % own.w, y = own.y + at / own.w;
            if (pixels[at] &&
                pixels[at] != member->side.of_base[hk_canvas_pixel(before, hk_base_canvas(refresh), x, y)])
                canvas = around_both(canvas, (HkBox){x, y, 1, 1});
        }
    }
    return canvas;
}

void hk_choose_canvas(const HkRefresh *refresh, HkMember *member)
{
    HkBox file = refresh->file_side.canvas, own = member->side.canvas;
    member->canvas = own;
    if (hk_same_box(file, hk_base_canvas(refresh)))
        return;
    HkBox held = hold_drawn_pixels(refresh, member, file);
    bool may_grow = !member->tiles_in_use && MAX(held.w, held.h) <= HK_MAX_SPRITE_SIDE;
    member->canvas = may_grow ? held : file;
    const char *name = member->sprite->name;
    if (!hk_same_box(held, file))
        hk_warn(refresh->warnings,
                may_grow
                    ? "%s: the file's size is now %dx%d, and the canvas is larger, to hold what was drawn in hitkit"
                    : "%s: the file's size is now %dx%d, and what was drawn in hitkit was cut to it",
                name, file.w, file.h);
    else if (!hk_same_box(own, hk_base_canvas(refresh)) && !hk_same_box(own, file))
        hk_warn(refresh->warnings, "%s: the size changed both in hitkit, to %dx%d, and in the file, whose was taken",
                name, own.w, own.h);
}

typedef struct {
    int x, y;
} Point;

/* An origin that is only the canvas's corner stays so when the canvas changes. It counts as the base's corner. */
static Point origin_of(const HkSprite *sprite, HkBox canvas, bool fixed)
{
    if (!fixed && !sprite->origin_x && !sprite->origin_y)
        return (Point){0, 0};
    return (Point){canvas.x + sprite->origin_x, canvas.y + sprite->origin_y};
}

static bool same_point(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

void hk_apply_canvas(const HkRefresh *refresh, HkMember *member)
{
    const HkSprite *base = refresh->base->sprite, *file = refresh->file->sprite;
    HkSprite *sprite = member->sprite;
    bool fixed = refresh->gives & HK_IMPORT_GIVES_ORIGIN;
    Point before = {base->origin_x, base->origin_y}, theirs = origin_of(file, refresh->file_side.canvas, fixed);
    Point ours = origin_of(sprite, member->side.canvas, fixed);
    bool takes = !same_point(theirs, before);
    if (takes && !same_point(ours, before) && !same_point(ours, theirs))
        hk_warn(refresh->warnings, "%s: the origin changed both in hitkit, to %d,%d, and in the file, whose was taken",
                sprite->name, sprite->origin_x, sprite->origin_y);
    const HkSprite *chosen = takes ? file : sprite;
    bool in_corner = !fixed && !chosen->origin_x && !chosen->origin_y;
    sprite->origin_x = in_corner ? 0 : (takes ? theirs : ours).x - member->canvas.x;
    sprite->origin_y = in_corner ? 0 : (takes ? theirs : ours).y - member->canvas.y;
    if (file->flip_origin != base->flip_origin)
        sprite->flip_origin = file->flip_origin;
    sprite->width = member->canvas.w;
    sprite->height = member->canvas.h;
}
