#include "tests/target/boxes/projects.h"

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

/* Plain arrays, or records in which each byte may have a stride of its own. */
static void bind_at_random(HkGroup *group, uint32_t *random)
{
    static const char *const arrays[] = {[HK_BIND_X] = "across", [HK_BIND_Y] = "down", [HK_BIND_FRAME] = "look"};
    int widest = MIN(UINT8_MAX, UINT8_MAX / MAX(group->slots - 1, 1));
    bool plain = hk_random_below(random, 3) == 0;
    int shared = plain ? 0 : PICK(random, 0, 3, 4, 12, 16, 255);
    for (int i = 0; i < (int)G_N_ELEMENTS(arrays); i++) {
        int stride = shared ? shared : PICK(random, 1, 1, 2, 5, 10, 16);
        if (plain)
            group->bind[i] = g_strdup_printf("game_%s_%s+%d", group->name, arrays[i], 3 * i);
        else
            group->bind[i] = g_strdup_printf("game_%s_%s+%d+%d*slot", group->name, shared ? "records" : arrays[i],
                                             5 + i, MIN(stride, widest));
    }
    group->bound_in_zero_page = group->slots <= (plain                   ? 16
                                                 : shared && shared <= 4 ? 8
                                                                         : 0) &&
                                hk_random_below(random, 2);
}

static void add_random_group(HkProject *project, const char *name, uint32_t *random)
{
    HkGroup *group =
        hk_project_add_group(project, name, PICK(random, 1, 1, 2, 3, 4, 5, 7, 8, 8, 9, 12, 16, 17, 33, 64));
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
    if (hk_random_below(random, 4) == 0)
        bind_at_random(group, random);
}

HkProject *test_random_box_project(uint32_t *random)
{
    HkProject *project = hk_project_new();
    project->export_options.build = hk_random_below(random, 5) == 0 ? HK_BUILD_SMALL : HK_BUILD_FAST;
    add_random_group(project, "ours", random);
    const HkGroup *ours = g_ptr_array_index(project->groups, 0);
    bool one_group = ours->slots > 1 && hk_random_below(random, 5) == 0;
    if (!one_group)
        add_random_group(project, "theirs", random);
    if (!one_group && hk_random_below(random, 20) == 0) {
        for (guint i = 0; i < project->groups->len; i++)
            ((HkGroup *)project->groups->pdata[i])->slots = 1;
    }
    HkCheck *check = hk_project_add_check(project, "ours", "hit", one_group ? "ours" : "theirs",
                                          hk_random_below(random, 2) ? "hit" : "hurt");
    check->max_hits = PICK(random, 0, 0, 1, 3, 40, HK_MAX_HITS);
    check->use = hk_random_below(random, 2) ? HK_USE_DEFAULT : (unsigned)(1 + hk_random_below(random, HK_USE_DEFAULT));
    if (hk_random_below(random, 3) == 0)
        check->use = (hk_random_below(random, 3) ? check->use : 0) | HK_USE_TEST;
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
