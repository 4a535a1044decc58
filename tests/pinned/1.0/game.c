/* Calls every C entry point of release 1.0's export. It returns 0, or the number of the first wrong answer. */
#include "hitboxes.h"

/* clang-format off */
#ifdef __CC65__
#pragma bss-name(push, "ZEROPAGE")
#endif
uint8_t rock_x[2], rock_y[2], rock_kind[2];
#ifdef __CC65__
#pragma bss-name(pop)
#endif
/* clang-format on */
uint8_t page_x[2], page_y[2], records[6];

static const uint8_t all_gems[8] = {2, 2, 2, 2, 2, 2, 2, 2};
static uint8_t step, wrong;

static void expect(int holds)
{
    ++step;
    if (!holds && !wrong)
        wrong = step;
}

int main(void)
{
    step = wrong = 0;
    v1_hk_init();
    v1_heroes_x[0] = v1_heroes_y[0] = 100;
    v1_heroes_frame[0] = v1_HEROES_HERO + v1_HERO_WALK_RIGHT;
    rock_x[0] = 102;
    rock_y[0] = 99;
    rock_x[1] = 110;
    rock_y[1] = 92;
    rock_kind[0] = rock_kind[1] = v1_ROCKS_ROCK;
    v1_far_frame[0] = v1_FAR_ROCK;

    v1_hk_frame();
    expect(v1_bump_count == 1 && v1_bump_a[0] == 0 && v1_bump_b[0] == 0 && !v1_bump_full);
    v1_far_vs_far_frame();
    expect(v1_far_vs_far_count == 0 && v1_far_frame[1] == v1_FAR_EMPTY);
    v1_bump_frame();
    v1_bump_place();
    expect(v1_bump_pair(0, 0) && !v1_bump_pair(0, 1) && v1_bump_scan(0) == 1);
    v1_far_vs_far_place();
    expect(!v1_far_vs_far_pair(0, 1) && v1_far_vs_far_scan(0) == 0);
    expect(!v1_bump_pixel(0, 0));
    records[3] = 90;
    records[4] = 85;
    records[5] = v1_MINES_ROCK;
    expect(v1_mines_vs_heroes_test(1, 0) && !v1_mines_vs_heroes_test(0, 0));
    expect(v1_bump_swept(0, 1, 20, 0) && v1_hk_dx == 8 && v1_hk_dy == 0);
    expect(v1_bump_slide(0, v1_HK_ALL_SLOTS, 20, 0) == v1_HK_TOUCH_RIGHT && v1_heroes_x[0] == 107);
    expect(v1_heroes_body_point(0, 104, 92) && !v1_heroes_body_point(0, 103, 92));

    v1_heroes_x[0] = 12;
    v1_heroes_y[0] = 8;
    v1_hk_map_select(v1_CAVE_MAP);
    expect(v1_hk_map_at(32, 0) == v1_CAVE_OUTSIDE && v1_heroes_body_map_flags(0) == v1_CAVE_GEM);
    expect(v1_heroes_body_map_move(0, 20, 3) == (v1_HK_TOUCH_RIGHT | v1_HK_TOUCH_BOTTOM) && v1_heroes_x[0] == 21);
    v1_hk_map_use_cells(all_gems);
    expect(v1_hk_map_at(0, 8) == v1_CAVE_GEM && v1_cave_flags[v1_cave_cells[v1_CAVE_WIDTH]] == v1_CAVE_SOLID);

    expect(v1_hero_body_records[0] == -3 && v1_hero_body_records[3] == 0 && v1_hero_sword_present[1]);
    expect(v1_hero_durations[0] == 5 && v1_hero_metasprites[v1_hero_start_lo[0]] == (uint8_t)-4);

    v1_heroes_y[0] = 50;
    v1_hk_camera_set(0, 0);
    v1_hk_draw_begin();
    v1_heroes_draw();
    v1_heroes_draw_slot(1);
    v1_hk_draw_end();
    expect(v1_hk_sprite_count == 1);
    return wrong;
}
