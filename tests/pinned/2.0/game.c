/* Calls the C entry points that release 2.0 added, for cc65 and SDCC. It returns 0, or the number of the first wrong
 * answer. */
#include "hitboxes.h"

/* clang-format off */
#ifdef __CC65__
#pragma bss-name(push, "ZEROPAGE")
#endif
uint8_t crate_x[1], temp[4];
#ifdef __CC65__
#pragma bss-name(pop)
#endif

/* The cave. Its floor starts at row 24, with a slope on columns 24 to 31 and a ladder on 48 to 55. */
const uint8_t buffer[32] = {
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 4, 0,
    0, 0, 0, 2, 1, 0, 3, 0,
    1, 1, 1, 1, 1, 1, 1, 1,
};
/* clang-format on */
const uint8_t room[4] = {0, 0, 1, 0}, kinds[256] = {0, 1};
uint8_t bats[8], walker[10];

uint8_t tile_at(uint8_t column, uint8_t row)
{
    return column == 1 && row == 0;
}

static uint8_t step, wrong;

static void expect(int holds)
{
    ++step;
    if (!holds && !wrong)
        wrong = step;
}

static void put_hero(uint8_t x, uint8_t y, int8_t vx, int8_t vy)
{
    v2_hero_x[0] = x;
    v2_hero_y[0] = y;
    v2_hero_vx[0] = vx;
    v2_hero_vy[0] = vy;
    v2_hero_x_sub[0] = v2_hero_y_sub[0] = v2_hero_vx_sub[0] = v2_hero_vy_sub[0] = 0;
}

int main(void)
{
    uint8_t i;

    step = wrong = 0;
    for (i = 0; i < (uint8_t)sizeof walker; ++i)
        walker[i] = 0;
    v2_hk_init();
    v2_hero_frame[0] = v2_HERO_BLOCK;

    /* Every box is 7 wide and 8 high. */
    put_hero(0, 16, 1, 1);
    v2_hero_vx_sub[0] = 128;
    expect(v2_hero_body_step(0) == v2_HK_TOUCH_BOTTOM && v2_hk_solid == v2_HK_NO_SOLID);
    expect(v2_hero_x[0] == 1 && v2_hero_x_sub[0] == 128 && v2_hero_y[0] == 16);
    expect(v2_hero_body_contacts(0) == v2_HK_TOUCH_BOTTOM);
    expect(v2_hero_body_fits(0, v2_HERO_BLOCK) && !v2_hero_body_fits(0, v2_HERO_TALL));

    /* The feet end on column 27, where the slope is 4 high. */
    put_hero(16, 16, 8, 1);
    expect(v2_hero_body_step(0) == v2_HK_TOUCH_BOTTOM && v2_hero_x[0] == 24 && v2_hero_y[0] == 12);

    put_hero(48, 16, 0, -2);
    expect(v2_hero_body_ladder(0) == v2_HK_TOUCH_TOP && v2_hero_body_map_flags(0) == v2_CAVE_LADDER);
    expect(v2_hero_body_map_find(0, v2_HK_TOUCH_BOTTOM, v2_CAVE_SOLID));
    expect(v2_hk_map_tile == 1 && v2_hk_map_column == 6 && v2_hk_map_row == 3);
    expect(v2_hero_body_climb(0) == 0 && v2_hero_y[0] == 14);

    v2_lifts_x[1] = 8;
    v2_lifts_y[1] = 10;
    v2_lifts_frame[1] = v2_LIFTS_BLOCK;
    put_hero(8, 0, 0, 4);
    expect(v2_hero_body_step(0) == v2_HK_TOUCH_BOTTOM && v2_hero_y[0] == 2);
    expect(v2_hk_solid == v2_HERO_BODY_MET_LIFTS_BODY + 1 && v2_HK_TOUCH_CRUSHED == 32);

    /* In 12.4, from 8 by 2.5. */
    v2_far_frame[0] = v2_FAR_BLOCK;
    walker[0] = 8 * 16;
    walker[6] = 2;
    walker[8] = 128;
    expect(v2_far_body_step(0) == 0 && walker[0] == 10 * 16 + 8);

    /* Bat 1 is live, faces left, has flags in its type, and wraps from column 252 to column 2. */
    bats[4] = 252;
    bats[5] = 2;
    bats[6] = 0xF2;
    bats[7] = 3;
    put_hero(2, 2, 0, 0);
    v2_hk_frame();
    expect(v2_bite_count == 1 && v2_bite_a[0] == 1 && v2_bite_test(1, 0) && !v2_bite_test(0, 0));

    v2_hk_map_select(v2_ROOM_MAP);
    expect(v2_hk_map_number == v2_ROOM_MAP && v2_hk_map_at(8, 16) == v2_ROOM_SOLID && !v2_hk_map_at(0, 24));
    v2_hk_map_select(v2_PACKED_MAP);
    expect(v2_hk_map_at(8, 0) == v2_PACKED_SOLID && !v2_hk_map_at(0, 8));

    i = v2_CAVE_FIRST_OBJECT;
    expect(v2_CAVE_OBJECTS == 1 && v2_CAVE_BAT_OBJECTS == 1 && v2_HK_KINDS == 1 && v2_HK_KIND_BAT_W == 7);
    expect(v2_hk_object_kind[i] == v2_HK_KIND_BAT && v2_hk_object_speed[i] == 2 && v2_hk_object_y[i] == 8);
    expect(v2_hk_object_x[i] + 256 * v2_hk_object_x_hi[i] == 300);

    v2_hk_draw_begin();
    v2_hk_draw_turns();
    v2_hk_draw_end();
    expect(v2_hk_sprite_count == 1);
    return wrong;
}
