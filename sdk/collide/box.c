#include <hitkit/collide.h>

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

HkRect hk_place_in(HkArena field, HkBox box, int x, int y)
{
    HkRect whole = {x + box.x, y + box.y, x + box.x + box.w - 1, y + box.y + box.h - 1};
    HkRect cut = hk_rect_shared(whole, (HkRect){0, 0, field.last, field.last});
    HkRect across = field.period_x ? whole : cut, down = field.period_y ? whole : cut;
    return (HkRect){across.left, down.top, across.right, down.bottom};
}

HkRect hk_place(HkBox box, int x, int y, int last)
{
    return hk_place_in((HkArena){.last = last}, box, x, y);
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

/* The move, by whole periods, that ends a run at or after `first`, and as soon as can be. */
static int periods_to(int first, int end, int period)
{
    return period ? first - end + ((end - first) % period + period) % period : 0;
}

bool hk_hit_in(HkArena field, HkRect a, HkRect b)
{
    int dx = periods_to(a.left, b.right, field.period_x);
    int dy = periods_to(a.top, b.bottom, field.period_y);
    return hk_hit(a, (HkRect){b.left + dx, b.top + dy, b.right + dx, b.bottom + dy});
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

size_t hk_find_hits_in(HkArena field, const HkRect *a, int a_slots, const HkRect *b, int b_slots, bool same_group,
                       HkHit *hits, size_t capacity)
{
    size_t count = 0;
    for (int i = 0; i < a_slots; i++) {
        for (int j = same_group && a == b ? i + 1 : 0; j < b_slots; j++) {
            if ((same_group && i == j) || !hk_hit_in(field, a[i], b[j]))
                continue;
            if (count < capacity)
                hits[count] = (HkHit){i, j};
            count++;
        }
    }
    return count;
}

size_t hk_find_hits(const HkRect *a, int a_slots, const HkRect *b, int b_slots, bool same_group, HkHit *hits,
                    size_t capacity)
{
    return hk_find_hits_in((HkArena){0}, a, a_slots, b, b_slots, same_group, hits, capacity);
}
