#include <hitkit/mask.h>

enum { STRIP_WIDTH = 8, LEFT_PIXEL = 0x80 };

size_t hk_mask_size(HkBox box)
{
    return box.w <= 0 || box.h <= 0 ? 0 : (size_t)((box.w + STRIP_WIDTH - 1) / STRIP_WIDTH * box.h);
}

void hk_mask_set(uint8_t *mask, HkBox box, int x, int y)
{
    mask[x / STRIP_WIDTH * box.h + y] |= (uint8_t)(LEFT_PIXEL >> x % STRIP_WIDTH);
}

static bool covers(HkBody body, const uint8_t *mask, int x, int y)
{
    x -= body.x + body.box.x;
    y -= body.y + body.box.y;
    return mask[x / STRIP_WIDTH * body.box.h + y] & LEFT_PIXEL >> x % STRIP_WIDTH;
}

bool hk_masks_hit(HkBody a, const uint8_t *a_mask, HkBody b, const uint8_t *b_mask)
{
    HkRect shared = hk_rect_shared(hk_place(a.box, a.x, a.y, a.last), hk_place(b.box, b.x, b.y, b.last));
    for (int y = shared.top; y <= shared.bottom; y++)
        for (int x = shared.left; x <= shared.right; x++)
            if (covers(a, a_mask, x, y) && covers(b, b_mask, x, y))
                return true;
    return false;
}
