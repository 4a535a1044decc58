#include "tests/support/playing.h"

#include <hitkit/audit.h>

static HkFrameView view_of(HkProject *project, int width, int height, const uint8_t *pixels)
{
    HkSprite *sprite = hk_project_add_sprite(project, "s", width, height);
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE);
    HkFrame *frame = hk_pose_add_frame(pose);
    frame->pixels = g_bytes_new(pixels, (size_t)width * (size_t)height);
    return (HkFrameView){.sprite = sprite, .pose = pose, .frame = frame};
}

Test(audit, the_tutorials_rocket_and_asteroid_have_225_hits_of_which_42_are_false)
{
    test_need_program("pasmo");
    g_autofree char *listing = test_data_path("seeds/rocket.asm");
    test_run_ok("pasmo '%s' rocket.com", listing);
    size_t size = 0;
    g_autofree char *program = test_read("rocket.com", &size);
    /* The listing ends with five patterns: the rocket is the first and the asteroid the last. */
    g_autoptr(HkProject) project = hk_project_new();
    for (int sprite = 0; sprite < 2; sprite++) {
        uint8_t pixels[64];
        for (int i = 0; i < 64; i++)
            pixels[i] = program[size - (sprite ? 8 : 40) + (size_t)i / 8] >> (7 - i % 8) & 1;
        HkFrameView view = view_of(project, 8, 8, pixels);
        hk_frame_set_box((HkFrame *)view.frame, "hit", (HkBox){0, 0, 8, 8});
        ((HkSprite *)view.sprite)->name[0] = "ra"[sprite];
    }
    g_autofree char *path = test_scratch_path("p.hitkit");
    cr_assert(hk_project_save(project, path, NULL));
    g_autoptr(TestRun) json = test_run("hitkit audit p.hitkit r.hit a:0.hit --json | tr -d ' \n'");
    test_assert_contains(json->out, "{\"box_hits\":225,\"false_hits\":42,\"missed\":0,");
    g_autoptr(TestRun) map = test_run("hitkit audit p.hitkit r.hit a.hit | tail -n 15 | tr -cd f | wc -c");
    cr_assert_str_eq(map->out, "42\n");
}

static HkFrameView random_view(HkProject *project, GRand *random, int width)
{
    uint8_t pixels[80 * 6] = {0};
    for (int i = 0; i < width * 6; i++)
        pixels[i] = g_rand_int_range(random, 0, width) < 3;
    HkFrameView view = view_of(project, width, 6, pixels);
    view.origin_x = g_rand_int_range(random, -3, 8);
    view.origin_y = g_rand_int_range(random, -3, 8);
    view.flip_x = g_rand_boolean(random);
    return view;
}

static bool pixels_touch(const HkFrameView *a, const HkFrameView *b, int dx, int dy)
{
    for (int i = 0; i < a->sprite->width * a->sprite->height; i++) {
        int x = i % a->sprite->width, y = i / a->sprite->width;
        if (hk_view_pixel(a, x, y) &&
            hk_view_pixel(b, x - a->origin_x + dx + b->origin_x, y - a->origin_y + dy + b->origin_y))
            return true;
    }
    return false;
}

Test(audit, every_verdict_follows_from_the_pixels_and_the_rule)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(HkProject) project = hk_project_new();
        HkFrameView a = random_view(project, random, seed % 2 ? 80 : 7),
                    b = random_view(project, random, seed % 3 ? 9 : 70);
        HkBox a_box = {-2, 1, 5, 3}, b_box = {0, -1, 4, 6};
        g_autoptr(HkAudit) audit = hk_audit_new(&a, a_box, &b, b_box);
        int wrong = 0;
        for (int y = -20; y <= 20; y++) {
            for (int x = -100; x <= 100; x++) {
                bool hit =
                    hk_hit(hk_place(a_box, 500 + x, 500 + y, HK_WORLD_LAST), hk_place(b_box, 500, 500, HK_WORLD_LAST));
                wrong += (int)hk_audit_at(audit, x, y) !=
                         hit * HK_AUDIT_FALSE_HIT + pixels_touch(&a, &b, x, y) * HK_AUDIT_MISSED;
            }
        }
        cr_assert_eq(wrong, 0, "seed %u", seed);
    }
}

Test(audit, no_box_within_the_art_has_fewer_errors_than_the_suggestion)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(HkProject) project = hk_project_new();
        HkFrameView a = random_view(project, random, 7), b = random_view(project, random, 5);
        HkBox b_box = {-b.origin_x + 1, -b.origin_y + 1, 3, 4};
        g_autoptr(HkAudit) audit = hk_audit_new(&a, b_box, &b, b_box);
        HkAuditSuggestion best = hk_audit_suggest(audit, 0);
        g_autoptr(HkAudit) taken = hk_audit_new(&a, best.box, &b, b_box);
        cr_assert(taken->false_hits == best.false_hits && taken->missed == best.missed);

        HkBox art = audit->a_art;
        for (int i = 0; i < art.w * art.w * art.h * art.h; i++) {
            int x = i % art.w, y = i / art.w % art.h, w = 1 + i / (art.w * art.h) % art.w,
                h = 1 + i / (art.w * art.w * art.h);
            g_autoptr(HkAudit) other =
                hk_audit_new(&a, (HkBox){art.x + x, art.y + y, MIN(w, art.w - x), MIN(h, art.h - y)}, &b, b_box);
            cr_assert_geq(other->false_hits + other->missed, best.false_hits + best.missed, "seed %u", seed);
        }
        HkAuditSuggestion small = hk_audit_suggest(audit, 100), large = hk_audit_suggest(audit, -100);
        cr_assert(small.false_hits <= best.false_hits && best.false_hits <= large.false_hits);
        cr_assert_gt(small.missed, large.missed, "seed %u", seed);
    }
}
