#include "sdk/import/refresh/moves.h"

HkBox hk_move_box(HkMove move, HkBox before)
{
    HkPixel a = hk_move_on(move, (HkPixel){before.x, before.y});
    HkPixel b = hk_move_on(move, (HkPixel){before.x + before.w - 1, before.y + before.h - 1});
    return (HkBox){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

bool hk_same_move(HkMove a, HkMove b)
{
    return a.x0 == b.x0 && a.y0 == b.y0 && a.step_x == b.step_x && a.step_y == b.step_y && a.turned == b.turned;
}

/* It stops counting once it has `enough`. */
static int count_unexplained(HkBox base, const HkVersion *side, HkFramePair frames, HkMove move, int enough)
{
    const uint8_t *before = hk_frame_pixels(frames.base), *now = g_bytes_get_data(frames.other->pixels, NULL);
    int count = 0;
    for (int y = side->canvas.y; y < side->canvas.y + side->canvas.h && count < enough; y++) {
        for (int x = side->canvas.x; x < side->canvas.x + side->canvas.w; x++) {
            HkPixel was = hk_move_back(move, (HkPixel){x, y});
            count += *now++ != side->of_base[hk_canvas_pixel(before, base, was.x, was.y)];
        }
    }
    return count;
}

static HkBox art_on(HkBox canvas, const HkFrame *frame)
{
    HkBox art = hk_view_art(&(HkFrameView){&(HkSprite){.width = canvas.w, .height = canvas.h}, .frame = frame});
    return (HkBox){art.x + canvas.x, art.y + canvas.y, art.w, art.h};
}

/* The art may have been retouched or cut off on any side, so each corner of it is tried. */
HkMove hk_find_move(const HkRefresh *refresh, const HkVersion *side, HkFramePair frames, bool *retouched)
{
    HkMove best = HK_NO_MOVE;
    HkBox base = hk_base_canvas(refresh);
    int differing = frames.other->pixels ? count_unexplained(base, side, frames, best, G_MAXINT) : 0;
    *retouched = differing > 0;
    if (differing == 0)
        return best;
    HkBox from = art_on(base, frames.base), to = art_on(side->canvas, frames.other);
    for (int way = 0, least = (differing + 7) / 8; from.w > 0 && to.w > 0 && least > 0 && way < 32; way++) {
        HkMove move = {0, 0, way & 4 ? -1 : 1, way & 8 ? -1 : 1, way & 16};
        HkBox lands = hk_move_box(move, from);
        if ((way & 1 && lands.w == to.w) || (way & 2 && lands.h == to.h))
            continue;
        HkPixel was = hk_move_back(move, (HkPixel){lands.x - to.x + (way & 1 ? lands.w - to.w : 0),
                                                   lands.y - to.y + (way & 2 ? lands.h - to.h : 0)});
        move.x0 = was.x;
        move.y0 = was.y;
        int count = count_unexplained(base, side, frames, move, least);
        if (count < least) {
            best = move;
            least = count;
            *retouched = count > 0;
        }
    }
    return best;
}
