#include "tests/target/pairs/shapes.h"

#include "tests/support/storage.h"

static int choose(uint32_t *random, const int *choices, size_t count)
{
    return choices[hk_random_below(random, (int)count)];
}
#define CHOOSE(random, ...) choose(random, (const int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

/* Specks in a corner of the canvas, whose size differs by frame, and so does the number of hardware sprites. */
static GBytes *speckle(uint32_t *random, int side, bool drawn)
{
    int sparseness = CHOOSE(random, 2, 8, side, 4 * side);
    int width = drawn ? 1 + hk_random_below(random, side) : side;
    uint8_t *pixels = g_malloc0((size_t)side * side);
    for (int i = 0; i < side * side; i++)
        if (i % side < width && hk_random_below(random, sparseness) == 0)
            pixels[i] = (uint8_t)(side > 16 ? 2 : 2 + hk_random_below(random, 2));
    return g_bytes_new_take(pixels, (size_t)side * side);
}

/* Along each axis, its start and size are often the least or the most that is allowed. */
static HkBox random_box(uint32_t *random, const HkSprite *sprite)
{
    int start[2], size[2];
    for (int i = 0; i < 2; i++) {
        int origin = i ? sprite->origin_y : sprite->origin_x;
        int first = MAX(origin + HK_MIN_OFFSET, 0), last = MIN(origin + HK_MAX_GROUP_BOX_OFFSET, sprite->width - 1);
        int anywhere = first + hk_random_below(random, last - first + 1);
        start[i] = CHOOSE(random, first, last, anywhere, anywhere, anywhere);
        int largest = MIN(sprite->width - start[i], HK_MAX_GROUP_BOX_SIDE), any = 1 + hk_random_below(random, largest);
        size[i] = CHOOSE(random, 1, largest, any, any, any);
    }
    return (HkBox){start[0], start[1], size[0], size[1]};
}

static void add_group(HkProject *project, const char *name, bool world, bool drawn, uint32_t *random)
{
    int side = drawn ? CHOOSE(random, 8, 16, 16, 24, 40) : CHOOSE(random, 8, 16, 16, 24, 40, 256);
    HkSprite *sprite = hk_project_add_sprite(project, name, side, side);
    sprite->origin_x = CHOOSE(random, 0, side / 2, side, side < 100 && hk_random_below(random, 2) ? 66 : 0);
    sprite->origin_y = CHOOSE(random, 0, side / 2, side);
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_RIGHT);
    int frames = drawn ? (side <= 16 ? CHOOSE(random, 1, 4, 6) : 1) : side <= 16 ? CHOOSE(random, 1, 5, 40, 100) : 3;
    bool some_lack = hk_random_below(random, 2);
    for (int i = 0; i < frames; i++) {
        HkFrame *frame = hk_pose_add_frame(pose);
        frame->pixels = hk_random_below(random, 8) ? speckle(random, side, drawn) : NULL;
        if (i == 0 || !some_lack || hk_random_below(random, 5))
            hk_frame_set_box(frame, "body", random_box(random, sprite));
        if (i == 0 || !some_lack || hk_random_below(random, 5))
            hk_frame_set_box(frame, "head", random_box(random, sprite));
    }
    if (side < HK_MAX_SPRITE_SIDE && hk_random_below(random, 3))
        hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    HkGroup *group = hk_project_add_group(project, name, CHOOSE(random, 1, 2, 3, 8, 8, 16, 17, 43, 64));
    g_ptr_array_add(group->sprites, g_strdup(name));
    group->world = world;
    group->empty = CHOOSE(random, 255, 255, 0, 2, HK_NEVER_EMPTY);
    group->draw = drawn;
    group->flicker = drawn && (*name == 'q' || hk_random_below(random, 2));
}

HkProject *shapes_random(uint32_t seed, bool drawn)
{
    uint32_t random = seed * 2654435761U | 1;
    HkProject *project = hk_project_new();
    project->export_options.build = seed % 7 == 3 ? HK_BUILD_SMALL : HK_BUILD_FAST;
    for (int target = 0; target < HK_TARGET_COUNT; target++)
        project->export_options.sprite_size[target] = CHOOSE(&random, HK_SPRITE_SIZE_SMALL, HK_SPRITE_SIZE_LARGE);
    add_group(project, "p", seed % 2, drawn, &random);
    add_group(project, "q", seed % 2, drawn, &random);
    g_ptr_array_add(hk_project_find_group(project, "p")->point_boxes, g_strdup("head"));
    hk_project_add_check(project, "p", "body", "q", "head")->use = HK_USE_SWEPT | HK_USE_PIXEL;
    if (hk_project_find_group(project, "q")->slots > 1)
        hk_project_add_check(project, "q", "head", "q", "body")->use = HK_USE_SWEPT | HK_USE_PIXEL;
    if (seed % 5)
        test_store_at_random(project, seed);
    return project;
}

HkRig *shapes_rig(const HkProject *project, HkTargetId target)
{
    g_autoptr(GError) error = NULL;
    cr_assert(hk_project_validate(project, &error), "%s", error ? error->message : "");
    HkRig *rig = hk_rig_new(project, target, &error);
    cr_assert_not_null(rig, "%s: %s", hk_target(target)->title, error ? error->message : "");
    return rig;
}
