#include "tests/target/boxes/projects.h"

#include "tests/support/storage.h"

enum { ORIGIN = -HK_MIN_OFFSET };

static int pick(uint32_t *random, const int *choices, int count)
{
    return choices[hk_random_below(random, count)];
}
#define PICK(random, ...)                                                                                              \
    pick(random, (const int[]){__VA_ARGS__}, (int)(sizeof((const int[]){__VA_ARGS__}) / sizeof(int)))

static void set_boxes(HkSprite *sprite, const char *name, const HkBox *offsets, int count)
{
    HkPose *pose = g_ptr_array_index(sprite->poses, 0);
    for (int i = 0; i < count; i++) {
        HkBox box = {offsets[i].x + sprite->origin_x, offsets[i].y + sprite->origin_y, offsets[i].w, offsets[i].h};
        if (box.w > 0)
            hk_frame_set_box(g_ptr_array_index(pose->frames, i), name, box);
    }
}

static HkSprite *add_sprite(HkProject *project, const char *name, int frames)
{
    HkSprite *sprite = hk_project_add_sprite(project, name, HK_MAX_SPRITE_SIDE, HK_MAX_SPRITE_SIDE);
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE);
    for (int i = 0; i < frames; i++)
        hk_pose_add_frame(pose);
    return sprite;
}

HkGroup *test_add_box_group(HkProject *project, const char *name, int slots, const HkBox *offsets, int count)
{
    g_autofree char *sprite_name = g_strconcat(name, "_art", NULL);
    HkSprite *sprite = add_sprite(project, sprite_name, count);
    for (int i = 0; i < count; i++) {
        sprite->origin_x = MAX(sprite->origin_x, -offsets[i].x);
        sprite->origin_y = MAX(sprite->origin_y, -offsets[i].y);
    }
    set_boxes(sprite, "hit", offsets, count);
    HkGroup *group = hk_project_add_group(project, name, slots);
    g_ptr_array_add(group->sprites, g_strdup(sprite_name));
    return group;
}

HkProject *test_two_box_project(HkBox a, int a_slots, HkBox b, int b_slots, HkBuild build)
{
    HkProject *project = hk_project_new();
    project->export_options.build = build;
    test_add_box_group(project, "ours", a_slots, &a, 1);
    test_add_box_group(project, "theirs", b_slots, &b, 1);
    hk_project_add_check(project, "ours", "hit", "theirs", "hit")->max_hits = MIN(a_slots * b_slots, HK_MAX_HITS);
    return project;
}

typedef struct {
    int least_offset, offsets; /* how many offsets from the least */
    int least_size, sizes;
} Spread;

/* Mostly small boxes, since those get the cleverest code. */
static Spread random_spread(uint32_t *random, int origin)
{
    Spread spread = {.offsets = PICK(random, 1, 1, 4, 4, 4, 9, 9, 20),
                     .sizes = PICK(random, 1, 1, 3, 8, 8, 13, 13, 20)};
    spread.least_size = PICK(random, 1, 1, 1, 4, 4, 8);
    spread.least_offset = origin == 0 ? PICK(random, 0, 0, 0, 2, 100) : PICK(random, -origin, -origin, -origin / 2, 0);
    if (hk_random_below(random, 12) == 0)
        spread = (Spread){-origin, PICK(random, 1, 256), PICK(random, 1, 128), 128};
    return spread;
}

static void random_run(Spread spread, int origin, uint32_t *random, int *offset, int *size)
{
    *offset = spread.least_offset + hk_random_below(random, spread.offsets);
    *offset = MIN(*offset, HK_MAX_GROUP_BOX_OFFSET);
    *size = spread.least_size + hk_random_below(random, spread.sizes);
    *size = MIN(MIN(*size, HK_MAX_GROUP_BOX_SIDE), HK_MAX_SPRITE_SIDE - origin - *offset);
}

static void add_random_boxes(HkSprite *sprite, const char *name, int frames, uint32_t *random)
{
    Spread x = random_spread(random, sprite->origin_x);
    Spread y = random_spread(random, sprite->origin_y);
    bool some_missing = hk_random_below(random, 4) == 0;
    HkBox offsets[256] = {0};
    for (int i = 0; i < frames; i++) {
        if (i > 0 && some_missing && hk_random_below(random, 3) == 0)
            continue;
        random_run(x, sprite->origin_x, random, &offsets[i].x, &offsets[i].w);
        random_run(y, sprite->origin_y, random, &offsets[i].y, &offsets[i].h);
    }
    set_boxes(sprite, name, offsets, frames);
}

static void add_random_group(HkProject *project, const char *name, uint32_t *random)
{
    HkGroup *group =
        hk_project_add_group(project, name, PICK(random, 1, 1, 1, 2, 3, 4, 5, 7, 8, 8, 9, 12, 16, 17, 26, 33, 64));
    group->empty = PICK(random, 255, 255, 255, 0, 1, 5, 100, 128, HK_NEVER_EMPTY);
    for (int part = 0; part < 2; part++) {
        g_autofree char *sprite_name = g_strdup_printf("%s_art%d", name, part);
        int frames = PICK(random, 1, 1, 1, 2, 3, 6, 16, 70);
        HkSprite *sprite = add_sprite(project, sprite_name, frames);
        sprite->origin_x = PICK(random, 0, 0, 0, 8, 8, ORIGIN);
        sprite->origin_y = PICK(random, 0, 0, 0, 8, 8, ORIGIN);
        add_random_boxes(sprite, "hit", frames, random);
        add_random_boxes(sprite, "hurt", frames, random);
        g_ptr_array_add(group->sprites, g_strdup(sprite_name));
        if (hk_random_below(random, 4) > 0)
            break;
    }
}

static void add_random_check(HkProject *project, const HkGroup *a, const HkGroup *b, uint32_t *random)
{
    const char *a_box = hk_random_below(random, 2) ? "hit" : "hurt";
    HkCheck *check =
        hk_project_add_check(project, a->name, a_box, b->name, hk_random_below(random, 2) ? "hit" : "hurt");
    check->name = g_strdup_printf("check%u", project->checks->len);
    check->max_hits = PICK(random, 0, 0, 0, 1, 3, 40, HK_MAX_HITS);
    check->wrap = hk_random_below(random, 6) ? 0 : (unsigned)(1 + hk_random_below(random, HK_WRAP_X | HK_WRAP_Y));
    check->use = hk_random_below(random, 2) ? HK_USE_DEFAULT : (unsigned)(1 + hk_random_below(random, HK_USE_DEFAULT));
    if (hk_random_below(random, 3) == 0)
        check->use = (hk_random_below(random, 3) ? check->use : 0) | HK_USE_TEST;
}

HkProject *test_random_box_project(uint32_t *random)
{
    static const char *const names[] = {"ours", "theirs", "others"};
    HkProject *project = hk_project_new();
    project->export_options.build = hk_random_below(random, 5) == 0 ? HK_BUILD_SMALL : HK_BUILD_FAST;
    bool world = hk_random_below(random, 4) == 0;
    for (int i = 0, count = PICK(random, 1, 2, 2, 2, 2, 3); i < count; i++) {
        add_random_group(project, names[i], random);
        hk_project_find_group(project, names[i])->world = world;
    }
    HkGroup **groups = (HkGroup **)project->groups->pdata;
    int last = (int)project->groups->len - 1;
    /* These reach the rarer methods. */
    static const int sizes[][2] = {{8, 16}, {6, 9}, {17, 33}, {1, 26}, {3, 64}, {4, 10}, {2, 13}};
    if (last > 0 && hk_random_below(random, 2)) {
        const int *size = sizes[hk_random_below(random, G_N_ELEMENTS(sizes))];
        for (int i = 0; i <= last; i++)
            groups[i]->slots = size[i == last];
    }
    for (int i = 0, count = MAX(last, PICK(random, 1, 1, 1, 2, 3)); i < count; i++) {
        const HkGroup *sides[] = {groups[hk_random_below(random, 6) ? i % MAX(last, 1) : last], groups[last]};
        int first = hk_random_below(random, 2);
        add_random_check(project, sides[first], sides[!first], random);
    }
    if (hk_random_below(random, 2))
        test_store_at_random(project, *random);
    return project;
}

void test_assert_verified(bool ok, const HkProject *project, const GError *error)
{
    if (ok)
        return;
    g_autofree char *text = hk_project_to_text(project);
    g_autofree char *path = test_build_path("tests/disagreement.hitkit");
    g_file_set_contents(path, text, -1, NULL);
    cr_assert_fail("%s\nThe project is in %s", error ? error->message : "failed", path);
}

HkRig *test_box_rig(const HkProject *project, HkTargetId target)
{
    g_autoptr(GError) error = NULL;
    HkRig *rig = hk_project_validate(project, &error) ? hk_rig_new(project, target, &error) : NULL;
    test_assert_verified(rig != NULL, project, error);
    return rig;
}

void test_verify_boxes(const HkProject *project, HkTargetId target, int scenes)
{
    g_autoptr(HkRig) rig = test_box_rig(project, target);
    HkVerification verification = {.rig = rig, .random = HK_DEFAULT_SEED, .scenes = scenes};
    g_autoptr(GError) error = NULL;
    bool agrees = hk_verify_boxes(&verification, &error);
    test_assert_verified(agrees, project, error);
}
