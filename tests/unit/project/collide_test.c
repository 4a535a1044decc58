#include "tests/support/support.h"

#include <hitkit/collide.h>

static bool covers(int start, int size, int pixel)
{
    return pixel >= start && pixel < start + size;
}

Test(screen_boxes, two_boxes_hit_exactly_when_some_pixel_of_the_field_is_in_both)
{
    static const int shapes[][4] = {{0, 8, 0, 8}, {3, 10, -5, 1}, {-128, 128, 127, 128}, {-20, 4, 0, 16}};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        const int *s = shapes[i];
        int wrong = 0;
        for (int pair = 0; pair < 65536; pair++) {
            int a = pair >> 8, b = pair & 255;
            bool shared = false;
            for (int pixel = 0; pixel < 256 && !shared; pixel++)
                shared = covers(a + s[0], s[1], pixel) && covers(b + s[2], s[3], pixel);
            wrong += shared != hk_hit(hk_place((HkBox){s[0], 0, s[1], 1}, a, 9, 255),
                                      hk_place((HkBox){s[2], 0, s[3], 1}, b, 9, 255));
            wrong += shared != hk_hit(hk_place((HkBox){0, s[2], 1, s[3]}, 9, b, 255),
                                      hk_place((HkBox){0, s[0], 1, s[1]}, 9, a, 255));
        }
        cr_assert_eq(wrong, 0, "shape %zu", i);
    }
}

Test(screen_boxes, a_missing_box_hits_nothing)
{
    cr_assert_not(hk_hit(hk_place((HkBox){0}, 50, 50, 255), (HkRect){0, 0, 255, 255}));
}

Test(screen_boxes, a_miss_names_the_edge_and_the_gap)
{
    HkRect a = {10, 10, 17, 17};
    HkSeparation touching = hk_separation(a, (HkRect){18, 10, 25, 17}), far = hk_separation(a, (HkRect){20, 0, 25, 2});
    cr_assert(touching.side == HK_SIDE_RIGHT && touching.gap == 0);
    cr_assert(far.side == HK_SIDE_TOP && far.gap == 7);
    cr_assert_eq(hk_separation(a, a).side, HK_SIDE_NONE);
}

Test(screen_boxes, within_a_group_one_box_gives_each_pair_once_and_two_give_both_orders)
{
    HkRect boxes[3] = {{0, 0, 9, 9}, {0, 0, 9, 9}, {0, 0, 9, 9}}, others[3];
    memcpy(others, boxes, sizeof boxes);
    HkHit hits[3] = {[2] = {-1, -1}};
    cr_assert_eq(hk_find_hits(boxes, 3, boxes, 3, true, hits, 2), 3);
    cr_assert_arr_eq(hits, ((HkHit[]){{0, 1}, {0, 2}, {-1, -1}}), sizeof hits);
    cr_assert_eq(hk_find_hits(boxes, 3, others, 3, true, NULL, 0), 6);
    cr_assert_eq(hk_find_hits(boxes, 3, others, 3, false, NULL, 0), 9);
}
