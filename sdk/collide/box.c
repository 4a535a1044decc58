#include <hitkit/collide.h>

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

HkRect hk_place(HkBox box, int x, int y, int last)
{
    HkRect whole = {x + box.x, y + box.y, x + box.x + box.w - 1, y + box.y + box.h - 1};
    return hk_rect_shared(whole, (HkRect){0, 0, last, last});
}

bool hk_rect_is_empty(HkRect rect)
{
    return rect.right < rect.left || rect.bottom < rect.top;
}

HkRect hk_rect_shared(HkRect a, HkRect b)
{
    return (HkRect){larger(a.left, b.left), larger(a.top, b.top), smaller(a.right, b.right),
                    smaller(a.bottom, b.bottom)};
}

bool hk_hit(HkRect a, HkRect b)
{
    return !hk_rect_is_empty(hk_rect_shared(a, b));
}

HkSeparation hk_separation(HkRect a, HkRect b)
{
    const HkSeparation sides[] = {
        {HK_SIDE_LEFT, a.left - b.right - 1},
        {HK_SIDE_RIGHT, b.left - a.right - 1},
        {HK_SIDE_TOP, a.top - b.bottom - 1},
        {HK_SIDE_BOTTOM, b.top - a.bottom - 1},
    };
    HkSeparation widest = {HK_SIDE_NONE, 0};
    if (hk_rect_is_empty(a) || hk_rect_is_empty(b))
        return widest;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        if (sides[i].gap > widest.gap || (sides[i].gap == 0 && widest.side == HK_SIDE_NONE))
            widest = sides[i];
    }
    return widest;
}

size_t hk_find_hits(const HkRect *a, int a_slots, const HkRect *b, int b_slots, bool same_group, HkHit *hits,
                    size_t capacity)
{
    size_t count = 0;
    for (int i = 0; i < a_slots; i++) {
        for (int j = same_group && a == b ? i + 1 : 0; j < b_slots; j++) {
            if ((same_group && i == j) || !hk_hit(a[i], b[j]))
                continue;
            if (count < capacity)
                hits[count] = (HkHit){i, j};
            count++;
        }
    }
    return count;
}
