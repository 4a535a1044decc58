/* The rules of movement, as properties of the reference. What is right is worked out here from pixels alone. */
#include "tests/unit/step_world.h"

TestSuite(step, .timeout = 300);

static HkStep random_speed(int most)
{
    int dx = between(-most, most);
    return (HkStep){dx, between(-most, most)};
}

/* Frames that share a pixel, or with `apart` some that need not. */
static void random_frames(HkBox *frames, int count, bool apart)
{
    for (int i = 0; i < count; i++) {
        frames[i] = (HkBox){between(-9, apart ? 9 : 0), between(-12, apart ? 6 : 0), between(1, 9), between(1, 9)};
        frames[i].w -= apart ? 0 : frames[i].x;
        frames[i].h -= apart ? 0 : frames[i].y;
    }
}

/* The body starts in a pen whose walls are as thin as a pixel. */
Test(step, no_change_of_frame_takes_a_body_through_a_wall_or_leaves_it_in_one_that_has_room)
{
    enum { FRAMES = 4, LOW = 40, HIGH = 136 };
    int pushed = 0, cramped = 0;
    for (int run = 0; run < 300; run++) {
        g_autofree World *world = g_new0(World, 1);
        int thick = run % 2 ? 1 : 8, blocks = run % 3 ? 0 : 14;
        paint(world, (HkBox){LOW - thick, LOW - thick, HIGH - LOW + 2 * thick, HIGH - LOW + 2 * thick}, SOLID);
        paint(world, (HkBox){LOW, LOW, HIGH - LOW, HIGH - LOW}, 0);
        for (int i = 0; i < blocks; i++)
            paint(world, (HkBox){between(5, 16) * 8, between(5, 16) * 8, 8, 8}, SOLID);
        paint(world, (HkBox){72, 72, 40, 40}, 0);
        cut(world, 8);
        HkBox frames[FRAMES];
        random_frames(frames, FRAMES, run % 4 == 0);
        HkMover mover = {{frames[0], 90, 90, HK_SCREEN_LAST}, .gait = hk_gait(frames, FRAMES)};
        HkStep speed = {0, 0};
        for (int i = 0; i < 200; i++) {
            speed = i % 16 == 1 ? random_speed(i % 64 == 1 ? 127 : 5) : speed;
            mover.body.box = frames[i ? between(0, FRAMES - 1) : 0];
            bool grew_in = count_solid(world, placed(mover.body)) > 0, fits = hk_fits(&world->scenery, &mover);
            hk_move(&world->scenery, &mover, speed);
            HkBox box = placed(mover.body);
            int x = mover.body.x + mover.gait.anchor_x, y = mover.body.y + mover.gait.anchor_y;
            if (x < LOW || y < LOW || x >= HIGH || y >= HIGH || count_solid(world, (HkBox){x, y, 1, 1}))
                cr_assert_fail("run %d, move %d: the body is at (%d, %d)", run, i, x, y);
            if (fits ? count_solid(world, box) > 0 : !grew_in && !mover.gait.remembers)
                cr_assert_fail("run %d, move %d: fits is %d", run, i, fits);
            if (!fits && !blocks)
                cr_assert_fail("run %d, move %d: an empty pen has room", run, i);
            pushed += grew_in && fits;
            cramped += !fits;
        }
    }
    cr_assert(pushed > 1000 && cramped > 10, "%d and %d", pushed, cramped);
}

Test(step, a_body_falls_past_every_seam_of_a_wall_or_a_shaft_whatever_its_frames)
{
    enum { FRAMES = 3, FLOOR = 176 };
    for (int run = 0; run < 300; run++) {
        g_autofree World *world = g_new0(World, 1);
        paint(world, (HkBox){0, 0, SIDE, SIDE}, SOLID);
        paint(world, (HkBox){64, 0, 8 << run % 3, FLOOR}, 0);
        cut(world, 8);
        HkBox frames[FRAMES];
        random_frames(frames, FRAMES, false);
        HkMover mover = {{frames[0], 68, 20, HK_SCREEN_LAST}, .gait = hk_gait(frames, FRAMES)};
        mover.body.x -= mover.gait.anchor_x;
        for (int i = 0; i < 90; i++) {
            mover.body.box = frames[between(0, FRAMES - 1)];
            hk_move(&world->scenery, &mover, (HkStep){between(-2, 2), 2});
        }
        hk_move(&world->scenery, &mover, (HkStep){0, 20});
        cr_assert_eq(placed(mover.body).y + mover.body.box.h, FLOOR, "run %d", run);
    }
}

Test(step, a_box_is_pushed_out_the_shorter_way_and_cannot_go_deeper_where_it_has_no_room)
{
    g_autofree World *world = g_new0(World, 1);
    paint(world, (HkBox){0, 96, SIDE, 8}, SOLID);
    paint(world, (HkBox){64, 72, 64, 8}, SOLID);
    cut(world, 8);
    const HkBox frames[] = {{0, 10, 12, 14}, {0, 0, 12, 24}};
    HkMover mover = {{frames[1], 54, 72, HK_SCREEN_LAST}, .gait = hk_gait(frames, 2)};
    hk_move(&world->scenery, &mover, (HkStep){0, 0});
    cr_assert(mover.body.x == 52 && mover.body.y == 72, "it stands up 2 pixels under the tunnel's mouth");

    mover.body.x = 90;
    cr_assert_not(hk_fits(&world->scenery, &mover));
    cr_assert_eq(hk_move(&world->scenery, &mover, (HkStep){1, -3}), HK_TOUCH_TOP);
    cr_assert(mover.body.x == 91 && mover.body.y == 72);
}

Test(step, a_frame_with_lower_feet_stays_on_a_one_way_floor)
{
    g_autofree World *world = g_new0(World, 1);
    paint(world, (HkBox){0, 96, SIDE, 8}, ONE_WAY);
    cut(world, 8);
    const HkBox frames[] = {{0, 0, 12, 14}, {0, 0, 12, 16}};
    HkMover mover = {{frames[0], 54, 96 - 14, HK_SCREEN_LAST}, .gait = hk_gait(frames, 2)};
    mover.body.box = frames[1];
    cr_assert_eq(hk_move(&world->scenery, &mover, (HkStep){0, 1}), HK_TOUCH_BOTTOM);
    cr_assert_eq(mover.body.y, 96 - 16);
}

Test(step, no_256th_is_lost_in_the_open_and_a_standing_body_touches_in_every_frame)
{
    g_autofree World *world = g_new0(World, 1);
    paint(world, (HkBox){0, 176, SIDE, 16}, SOLID);
    cut(world, 16);
    HkMover mover = mover_at((HkBox){0, 0, 16, 16}, 80, 80);
    int x = 80 * PIXEL, y = 80 * PIXEL;
    for (int i = 0; i < 200; i++) {
        HkStep speed = random_speed(PIXEL + 90);
        cr_assert_eq(hk_step(&world->scenery, &mover, speed), 0);
        cr_assert_eq(mover.body.x * PIXEL + mover.x_sub, x += speed.dx);
        cr_assert_eq(mover.body.y * PIXEL + mover.y_sub, y += speed.dy);
    }
    hk_step(&world->scenery, &mover, (HkStep){-127 * PIXEL - 9, 127 * PIXEL + 9});
    for (int i = 0; i < 8; i++) {
        cr_assert_eq(hk_step(&world->scenery, &mover, (HkStep){-1, 64}), HK_TOUCH_LEFT | HK_TOUCH_BOTTOM);
        cr_assert(mover.body.x == 0 && mover.body.y == 160 && mover.x_sub == 0 && mover.y_sub == 0);
    }
    cr_assert_eq(hk_step(&world->scenery, &mover, (HkStep){0, 0}), 0);
    cr_assert_eq(hk_contacts(&world->scenery, &mover), HK_TOUCH_LEFT | HK_TOUCH_BOTTOM);
}

Test(step, a_body_climbs_through_a_ladders_top_stands_on_it_and_climbs_down)
{
    g_autofree World *world = g_new0(World, 1);
    paint(world, (HkBox){0, 64, SIDE, 16}, ONE_WAY);
    paint(world, (HkBox){64, 64, 16, 128}, LADDER);
    paint(world, (HkBox){64, 64, 16, 16}, LADDER | ONE_WAY);
    cut(world, 16);
    HkMover mover = mover_at((HkBox){0, 0, 12, 16}, 66, 176);
    cr_assert_eq(hk_ladder(&world->scenery, mover.body), HK_TOUCH_TOP);
    for (int i = 0; i < 99 && !hk_climb(&world->scenery, &mover, (HkStep){0, -3 * PIXEL}); i++)
        cr_assert(hk_ladder(&world->scenery, mover.body) & HK_TOUCH_TOP);
    cr_assert_eq(below(mover.body), 64);
    cr_assert_eq(hk_ladder(&world->scenery, mover.body), HK_TOUCH_BOTTOM);
    cr_assert_eq(hk_step(&world->scenery, &mover, (HkStep){0, PIXEL}), HK_TOUCH_BOTTOM);
    cr_assert_eq(hk_climb(&world->scenery, &mover, (HkStep){0, PIXEL}), 0);
    cr_assert_eq(below(mover.body), 65);
    mover = mover_at(mover.body.box, 20, 48);
    cr_assert_eq(hk_climb(&world->scenery, &mover, (HkStep){0, PIXEL}), HK_TOUCH_BOTTOM, "no ladder is there");
}

static unsigned step_with(World *world, HkMover *mover, HkRect *actor, HkStep moved, HkStep speed)
{
    *actor = (HkRect){actor->left + moved.dx, actor->top + moved.dy, actor->right + moved.dx, actor->bottom + moved.dy};
    HkScenery scenery = world->scenery;
    scenery.solids = actor;
    scenery.solid_count = 1;
    scenery.moved = &moved;
    mover->gait.settles = true;
    return hk_step(&scenery, mover, speed);
}

Test(step, a_lift_carries_its_rider_wherever_it_goes)
{
    g_autofree World *world = g_new0(World, 1);
    cut(world, 16);
    for (int run = 0; run < 100; run++) {
        world->scenery.platform_count = (size_t)run % 2;
        HkRect lift = {80, 100, 111, 100 + between(0, 7)};
        int along = between(-7, 31);
        HkMover mover = mover_at((HkBox){0, 0, 8, 8}, lift.left + along, 92);
        mover.gait.slopes = run % 3 == 0;
        for (int i = 0; i < 4; i++) {
            cr_assert_eq(step_with(world, &mover, &lift, random_speed(15), (HkStep){0, 64}), HK_TOUCH_BOTTOM);
            cr_assert(mover.body.x == lift.left + along && below(mover.body) == lift.top && mover.solid == 0, "run %d",
                      run);
        }
    }
}

Test(step, a_rising_platform_catches_a_body_that_rises_more_slowly)
{
    g_autofree World *world = g_new0(World, 1);
    cut(world, 16);
    world->scenery.platform_count = 1;
    HkRect lift = {80, 100, 111, 101};
    HkMover mover = mover_at((HkBox){0, 0, 8, 8}, 90, 90);
    step_with(world, &mover, &lift, (HkStep){0, -9}, (HkStep){0, -PIXEL});
    cr_assert_eq(below(mover.body), 91 - 1);
}

Test(step, a_solid_actor_pushes_a_body_to_the_wall_and_then_crushes_it)
{
    g_autofree World *world = g_new0(World, 1);
    paint(world, (HkBox){128, 0, 16, SIDE}, SOLID);
    cut(world, 16);
    HkRect press = {60, 40, 91, 119};
    HkMover mover = mover_at((HkBox){0, 0, 8, 8}, 100, 80);
    while (press.right + 7 < 120) {
        cr_assert_eq(step_with(world, &mover, &press, (HkStep){7, 0}, (HkStep){0, 0}), 0);
        cr_assert_eq(mover.body.x, MAX(press.right + 1, 100));
    }
    cr_assert_eq(step_with(world, &mover, &press, (HkStep){7, 0}, (HkStep){0, 0}), HK_TOUCH_CRUSHED);
    cr_assert(mover.body.x == 120 && mover.solid == 0);
}

Test(step, a_body_that_clips_a_corner_is_eased_round_it_only_if_asked)
{
    g_autofree World *world = g_new0(World, 1);
    paint(world, (HkBox){64, 64, 16, 16}, SOLID);
    cut(world, 16);
    for (int ease = 0; ease <= 4; ease++) {
        for (int clipped = -5; clipped <= 5; clipped += clipped == -1 ? 2 : 1) {
            int y = clipped > 0 ? 48 + clipped : 80 + clipped;
            HkMover mover = mover_at((HkBox){0, 0, 16, 16}, 40, y);
            mover.gait.ease = ease;
            for (int i = 0; i < 30; i++)
                hk_step(&world->scenery, &mover, (HkStep){2 * PIXEL, 0});
            cr_assert_eq(mover.body.x > 48, abs(clipped) <= ease);
            cr_assert_eq(mover.body.y, abs(clipped) <= ease ? y - clipped : y);
        }
    }
}
