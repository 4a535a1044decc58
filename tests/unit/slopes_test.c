/* The rules of slopes, as properties of the reference. What is right is worked out here from pixels alone. */
#include "tests/unit/step_world.h"

TestSuite(slopes, .timeout = 300);

static HkMover walker_at(HkBox box, int x, int y)
{
    HkMover mover = mover_at(box, x, y);
    mover.gait.slopes = true;
    return mover;
}

/* Stretches of every gradient up to 45 degrees. */
static void raise_hills(World *world, int *ground, uint8_t flags, int cell)
{
    int height = 130 * 4, gradient = 0;
    for (int x = 0; x < SIDE; x++) {
        gradient = between(0, 11) ? gradient : between(-4, 4);
        gradient = height + gradient < 90 * 4 || height + gradient > 170 * 4 ? -gradient : gradient;
        ground[x] = (height += gradient) / 4;
        paint(world, (HkBox){x, ground[x], 1, SIDE}, flags);
    }
    cut(world, cell);
}

static int middle_of(HkBody body)
{
    return body.x + body.box.x + body.box.w / 2;
}

Test(slopes, on_hills_a_body_keeps_its_speed_and_its_feet_on_the_ground_both_ways)
{
    for (int run = 0; run < 200; run++) {
        g_autofree World *world = g_new0(World, 1);
        int ground[SIDE];
        raise_hills(world, ground, run % 4 ? SOLID : ONE_WAY, 8 << run % 2);
        HkBox box = {0, 0, between(1, 40), between(1, 32)};
        HkMover mover = walker_at(box, 80, ground[80 + box.w / 2] - box.h);
        int x = 80 * PIXEL, speed = 0;
        for (int i = 0; i < 200; i++) {
            speed = i % 20 ? speed : between(-5 * PIXEL, 5 * PIXEL) * (i % 100 ? 1 : 6);
            speed = x + speed < PIXEL || x + speed >= (SIDE - box.w - 1) * PIXEL ? -speed : speed;
            int pull = i % 2 * 64;
            unsigned touched = hk_step(&world->scenery, &mover, (HkStep){speed, pull});
            if (mover.body.x * PIXEL + mover.x_sub != (x += speed) ||
                below(mover.body) != ground[middle_of(mover.body)] || touched != (pull ? HK_TOUCH_BOTTOM : 0))
                cr_assert_fail("run %d, step %d: at (%d, %d) touching %u", run, i, mover.body.x, mover.body.y, touched);
        }
    }
}

Test(slopes, a_body_that_jumps_and_changes_frames_among_hills_is_never_under_the_ground_and_lands_on_it)
{
    enum { FRAMES = 3 };
    for (int run = 0; run < 200; run++) {
        g_autofree World *world = g_new0(World, 1);
        int ground[SIDE];
        raise_hills(world, ground, SOLID, 8 << run % 2);
        HkBox frames[FRAMES];
        for (int i = 0; i < FRAMES; i++)
            frames[i] = (HkBox){between(0, 3), between(0, 4), between(9, 14), between(16, 19)};
        HkMover mover = {{frames[0], 80, 40, HK_SCREEN_LAST}, .gait = hk_gait(frames, FRAMES)};
        mover.gait.slopes = true;
        HkStep speed = {0, 0};
        for (int i = 0; i < 300; i++) {
            speed.dx = i % 20 ? speed.dx : between(-4 * PIXEL, 4 * PIXEL);
            speed.dy = MIN(speed.dy + 64, 7 * PIXEL);
            mover.body.box = frames[i / 3 % FRAMES];
            int from = mover.body.x * PIXEL + mover.x_sub;
            unsigned touched = hk_step(&world->scenery, &mover, speed);
            int gap = ground[middle_of(mover.body)] - below(mover.body);
            bool by_the_edge = MIN(from / PIXEL, mover.body.x) < 4 || MAX(from / PIXEL, mover.body.x) > SIDE - 20;
            if (gap < 0 || (speed.dy > 0 && (gap == 0) != !!(touched & HK_TOUCH_BOTTOM)) ||
                (!by_the_edge && mover.body.x * PIXEL + mover.x_sub != from + speed.dx))
                cr_assert_fail("run %d, step %d: %d above the ground, touching %u", run, i, gap, touched);
            if (touched & HK_TOUCH_BOTTOM)
                speed.dy = between(0, 3) ? 0 : -between(1, 4 * PIXEL);
        }
    }
}

Test(slopes, steeper_than_45_degrees_is_a_wall_and_a_rising_body_is_not_pulled_down)
{
    g_autofree World *world = g_new0(World, 1);
    for (int x = 0; x < SIDE; x++)
        paint(world, (HkBox){x, x < 48 ? 80 + x : x < 96 ? 128 : MAX(126 - 2 * (x - 96), 64), 1, SIDE}, SOLID);
    cut(world, 16);
    HkMover mover = walker_at((HkBox){0, 0, 16, 16}, 12, 100 - 16);
    hk_step(&world->scenery, &mover, (HkStep){4 * PIXEL, -PIXEL});
    cr_assert_eq(below(mover.body), 99);
    unsigned touched = 0;
    for (int i = 0; i < 40; i++)
        touched = hk_step(&world->scenery, &mover, (HkStep){3 * PIXEL, 5 * PIXEL});
    cr_assert(mover.body.x == 96 - 16 && below(mover.body) == 128);
    cr_assert_eq(touched, HK_TOUCH_RIGHT | HK_TOUCH_BOTTOM);
}

Test(slopes, a_slope_that_ends_at_a_pit_can_be_walked_off_and_landed_on)
{
    for (int cell = 8; cell <= 16; cell += 8) {
        g_autofree World *world = g_new0(World, 1);
        for (int x = 0; x < 48; x++)
            paint(world, (HkBox){x, 60 + x, 1, SIDE}, SOLID);
        cut(world, cell);
        HkMover mover = walker_at((HkBox){0, 0, 24, 16}, 46, 20);
        for (int i = 0; i < 30; i++)
            hk_step(&world->scenery, &mover, (HkStep){0, 4 * PIXEL});
        cr_assert_eq(below(mover.body), 60 + 47, "it stands on the slope's last column");
        for (int i = 0; i < 13; i++)
            cr_assert_eq(hk_step(&world->scenery, &mover, (HkStep){-2 * PIXEL, 64}), HK_TOUCH_BOTTOM);
        cr_assert_eq(below(mover.body), 60 + 20 + 12);
        for (int i = 0; i < 40; i++)
            cr_assert_not(hk_step(&world->scenery, &mover, (HkStep){2 * PIXEL, 4 * PIXEL}) & HK_TOUCH_RIGHT);
        cr_assert_eq(below(mover.body), SIDE);
    }
}

Test(slopes, a_body_whose_frames_differ_in_width_keeps_its_feet_on_any_hill)
{
    enum { FRAMES = 3, HEIGHT = 16 };
    for (int run = 0; run < 200; run++) {
        g_autofree World *world = g_new0(World, 1);
        int ground[SIDE];
        raise_hills(world, ground, run % 4 < 2 ? SOLID : ONE_WAY, 8 << run % 2);
        HkBox frames[FRAMES];
        for (int i = 0; i < FRAMES; i++)
            frames[i] = (HkBox){between(0, 4), 0, between(9, 14), HEIGHT};
        HkMover mover = {{frames[0], 80, 0, HK_SCREEN_LAST}, .gait = hk_gait(frames, FRAMES)};
        mover.gait.slopes = true;
        hk_step(&world->scenery, &mover, (HkStep){0, 127 * PIXEL});
        hk_step(&world->scenery, &mover, (HkStep){0, 127 * PIXEL});
        for (int i = 0; i < 100; i++) {
            int x = mover.body.x, speed = x < 20 ? 3 : x > SIDE - 40 ? -3 : between(-3, 3);
            mover.body.box = frames[between(0, FRAMES - 1)];
            unsigned touched = hk_step(&world->scenery, &mover, (HkStep){speed * PIXEL, 64});
            if (mover.body.x != x + speed || below(mover.body) != ground[middle_of(mover.body)] ||
                touched != HK_TOUCH_BOTTOM)
                cr_assert_fail("run %d, step %d: at (%d, %d) touching %u", run, i, mover.body.x, mover.body.y, touched);
        }
    }
}

Test(slopes, a_roof_that_leaves_the_box_room_does_not_slow_it)
{
    enum { WIDTH = 9, HEIGHT = 14 };
    for (int run = 0; run < 100; run++) {
        g_autofree World *world = g_new0(World, 1);
        int ground[SIDE], cell = 8 << run % 2;
        raise_hills(world, ground, SOLID, cell);
        /* The box can rise a pixel wherever it stands. The roof and the ground must not share a cell. */
        for (int x = 0; x < SIDE; x++) {
            int highest = SIDE;
            for (int feet = MAX(x - WIDTH / 2 - 1, 0); feet <= MIN(x + WIDTH / 2 + 1, SIDE - 1); feet++)
                highest = MIN(highest, ground[feet]);
            paint(world, (HkBox){x, 0, 1, highest - HEIGHT - 2 * cell}, SOLID);
        }
        cut(world, cell);
        HkBox box = {0, 0, WIDTH, HEIGHT + 2 * cell};
        HkMover mover = walker_at(box, 80, ground[80 + WIDTH / 2] - box.h);
        for (int i = 0; i < 200; i++) {
            int x = mover.body.x, speed = x < 20 ? 9 : x > SIDE - 40 ? -9 : between(-9, 9);
            unsigned touched = hk_step(&world->scenery, &mover, (HkStep){speed * PIXEL, 64});
            if (mover.body.x != x + speed || below(mover.body) != ground[middle_of(mover.body)] ||
                touched != HK_TOUCH_BOTTOM)
                cr_assert_fail("run %d, step %d: at (%d, %d) touching %u", run, i, mover.body.x, mover.body.y, touched);
        }
    }
}

Test(slopes, a_box_that_is_put_on_a_slopes_cell_comes_up_to_its_surface)
{
    g_autofree World *world = g_new0(World, 1);
    for (int x = 0; x < SIDE; x++)
        paint(world, (HkBox){x, MAX(SIDE - 1 - x, 64), 1, SIDE}, SOLID);
    cut(world, 16);
    HkMover mover = walker_at((HkBox){0, 0, 16, 16}, 64, SIDE - 80);
    cr_assert_eq(hk_step(&world->scenery, &mover, (HkStep){0, 64}), HK_TOUCH_BOTTOM);
    cr_assert(mover.body.x == 64 && below(mover.body) == SIDE - 1 - 72);
}

Test(slopes, a_body_that_has_dropped_a_pixel_into_a_plank_does_not_step_back_onto_it)
{
    g_autofree World *world = g_new0(World, 1);
    paint(world, (HkBox){0, 96, SIDE, 16}, ONE_WAY);
    cut(world, 16);
    HkMover mover = walker_at((HkBox){0, 0, 16, 16}, 60, 96 - 16 + 1);
    cr_assert_eq(hk_step(&world->scenery, &mover, (HkStep){20 * PIXEL, PIXEL}), 0);
    cr_assert_eq(below(mover.body), 96 + 2);
}

/* The rows of a column of one of the shapes that levels are made of. */
static void column_of(int kind, int x, int cell, int *top, int *bottom)
{
    const int heights[] = {cell,         x + 1,        x,        x / 2 + 1, (x + cell) / 2 + 1,
                           x - cell / 2, x + cell / 2, cell / 2, 1,         2 * x};
    const int hanging[][2] = {{0, 3}, {0, cell - x}, {2, x > 1 && x < 6 ? 5 : 0}};
    int floors = G_N_ELEMENTS(heights);
    *top = kind < floors ? cell - CLAMP(heights[kind], 0, cell) : hanging[kind - floors][0];
    *bottom = kind < floors ? cell : hanging[kind - floors][1];
}

/* Every shape beside and above every other, in time. `mirror` is the same seen from behind. */
static void scatter_shapes(World *world, World *mirror, int cell)
{
    enum { KINDS = 13 };
    int sparseness = between(1, 4), kinds = between(3, KINDS);
    for (int i = 0; i < SIDE / cell * (SIDE / cell); i++) {
        int kind = between(0, 2) ? between(0, kinds - 1) : 0, flipped = between(0, 1), top, bottom;
        int left = i % (SIDE / cell) * cell, row = i / (SIDE / cell) * cell;
        uint8_t flags = between(0, sparseness) ? 0 : between(0, 3) ? SOLID : ONE_WAY;
        for (int x = 0; x < cell; x++) {
            column_of(kind, flipped ? cell - 1 - x : x, cell, &top, &bottom);
            paint(world, (HkBox){left + x, row + top, 1, bottom - top}, flags);
            paint(mirror, (HkBox){SIDE - 1 - left - x, row + top, 1, bottom - top}, flags);
        }
    }
    cut(world, cell);
    cut(mirror, cell);
}

/* A slope's surface goes on where it has no height. */
static bool is_floor(const World *world, int x, int y)
{
    int cell = world->tiles.cell;
    if (x < 0 || y <= 0 || x >= SIDE || y >= SIDE)
        return true;
    const HkTileShape *above = &world->shapes[world->cells[(y - 1) / cell * (SIDE / cell) + x / cell]];
    return world->pixels[y][x] || (y % cell == 0 && above->top[x % cell] == cell && hk_shape_is_slope(above, cell));
}

/* Whether the box has a solid pixel that is not under ground which starts below the feet, and from there goes outwards
 * with no step of over a pixel. */
static bool is_in_solid(const World *world, HkBox box)
{
    int middle = box.x + box.w / 2, level = box.y + box.h;
    for (int outwards = -1; outwards <= 1; outwards += 2) {
        int ground = level + 1;
        for (int x = middle; x >= box.x && x < box.x + box.w; x += outwards) {
            ground = MIN(ground - 1, level);
            while (!is_floor(world, x, ground))
                ground++;
            if (count_solid(world, (HkBox){x, box.y, 1, MIN(ground, level) - box.y}))
                return true;
        }
    }
    return false;
}

Test(slopes, among_any_shapes_only_a_hill_enters_the_box_and_left_is_as_right)
{
    int in_hills = 0;
    for (int run = 0; run < 1500; run++) {
        g_autofree World *world = g_new0(World, 1), *mirror = g_new0(World, 1);
        scatter_shapes(world, mirror, 8 << run % 2);
        HkBox box = {0, 0, between(1, run % 3 ? 16 : 32), between(1, 20)};
        HkMover mover = walker_at(box, between(0, SIDE - box.w), between(0, SIDE - box.h));
        HkMover twin = walker_at(box, SIDE - box.w - mover.body.x, mover.body.y);
        if (count_solid(world, placed(mover.body)) || !hk_fits(&world->scenery, &mover))
            continue;
        HkStep speed = {0, 0};
        for (int i = 0; i < 300; i++) {
            speed.dx = i % 12 ? speed.dx : between(-4, 4) * (i % 60 ? PIXEL : 5 * PIXEL);
            speed.dy = between(0, 19) ? MIN(speed.dy + PIXEL, 6 * PIXEL) : -between(1, 8) * PIXEL;
            world->scenery.floors = mirror->scenery.floors = between(0, 19) ? HK_TILE_FLOORS : SOLID;
            HkMover pushed = mover;
            pushed.gait.settles = true;
            /* It ends with no room to drop, and where the ends of a position's range make left and right differ. */
            if (!hk_fits(&world->scenery, &pushed) || MIN(mover.body.x, twin.body.x) < abs(speed.dx) / PIXEL)
                break;
            unsigned touched = hk_step(&world->scenery, &mover, speed);
            hk_step(&mirror->scenery, &twin, (HkStep){-speed.dx, speed.dy});
            if (is_in_solid(world, placed(mover.body)))
                cr_assert_fail("run %d, step %d: in solid at (%d, %d)", run, i, mover.body.x, mover.body.y);
            /* An even width has no middle column, so its mirror image has the other one. */
            if (box.w % 2 && (twin.body.x != SIDE - box.w - mover.body.x || twin.body.y != mover.body.y))
                cr_assert_fail("run %d, step %d: its mirror image is elsewhere", run, i);
            in_hills += count_solid(world, placed(mover.body)) > 0;
            speed.dy = touched & (HK_TOUCH_TOP | HK_TOUCH_BOTTOM) ? 0 : speed.dy;
        }
    }
    cr_assert_gt(in_hills, 1000);
}
