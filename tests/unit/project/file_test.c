#include "tests/support/playing.h"

static const char dart[] = "{\n"
                           "  'hitkit': 1,\n"
                           "  'sprites': [\n"
                           "    {\n"
                           "      'name': 'dart',\n"
                           "      'size': [4, 2],\n"
                           "      'origin': [0, 0],\n"
                           "      'poses': [\n"
                           "        {\n"
                           "          'direction': 'up',\n"
                           "          'frames': [\n"
                           "            {\n"
                           "              'pixels': [\n"
                           "                '.1f.',\n"
                           "                '2..3'\n"
                           "              ],\n"
                           "              'boxes': { 'hit': { 'x': 1, 'y': 0, 'w': 2, 'h': 1 } }\n"
                           "            }\n"
                           "          ]\n"
                           "        },\n"
                           "        { 'direction': 'down', 'mirror': 'up' }\n"
                           "      ]\n"
                           "    }\n"
                           "  ],\n"
                           "  'groups': [\n"
                           "    { 'name': 'shots', 'slots': 8, 'sprites': ['dart'] }\n"
                           "  ],\n"
                           "  'checks': [\n"
                           "    { 'a': 'shots.hit', 'b': 'shots.hit' }\n"
                           "  ]\n"
                           "}\n";

Test(project_file, it_is_written_with_a_row_of_pixels_on_each_line_and_no_defaults)
{
    g_autoptr(HkProject) project = test_project(dart);
    g_autofree char *text = hk_project_to_text(project);
    cr_assert_str_eq(g_strdelimit(text, "\"", '\''), dart);
}

Test(project_file, every_hex_digit_in_either_case_is_its_palette_entry)
{
    g_autoptr(HkProject) project = test_project("{'hitkit': 1, 'sprites': [{'name': 's', 'size': [23, 1], 'poses': "
                                                "[{'frames': [{'pixels': ['.0123456789abcdefABCDEF']}]}]}]}");
    g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[0]);
    for (int x = 0; x < 23; x++)
        cr_assert_eq(hk_view_pixel(&g_array_index(views, HkFrameView, 0), x, 0), x > 16 ? x - 7 : MAX(x - 1, 0));
}

Test(project_file, a_failed_save_keeps_the_old_file)
{
    g_autoptr(HkProject) project = test_project(dart);
    g_autofree char *path = test_scratch_path("game.hitkit");
    test_write("game.hitkit", "old");
    ((HkGroup *)project->groups->pdata[0])->slots = 0;
    cr_assert_not(hk_project_save(project, path, NULL));
    g_autofree char *kept = test_read("game.hitkit", NULL);
    cr_assert_str_eq(kept, "old");
}

Test(project_file, two_thousand_frames_of_128x128_are_within_the_limits)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "giant", 128, 128), NULL, HK_DIRECTION_NONE);
    HkFrame *first = hk_pose_add_frame(pose);
    first->pixels = g_bytes_new_take(g_malloc0(128 * 128), 128 * 128);
    hk_frame_set_box(first, "hit", (HkBox){0, 0, 8, 8});
    hk_frame_set_box(first, "hurt", (HkBox){0, 0, 8, 8});
    while (pose->frames->len < 2000)
        hk_pose_add_frame_copy(pose, first);
    g_autofree char *path = test_scratch_path("giant.hitkit");
    g_autoptr(GError) error = NULL;
    cr_assert(hk_project_save(project, path, &error), "%s", error->message);
    g_autoptr(HkProject) loaded = hk_project_load(path, &error);
    cr_assert_not_null(loaded, "%s", error->message);
}

static char *random_name(GRand *random, int number)
{
    static const char *const words[] = {"a", "Épée ", "q\"uo\\te", "dot.ted", "新", "tab\t", "new\nline", "<b>&"};
    return g_strdup_printf("%s%d", words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))], number);
}

static GBytes *random_bytes(GRand *random, int count, int limit)
{
    uint8_t *bytes = g_malloc((size_t)count);
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)g_rand_int_range(random, 0, limit);
    return g_bytes_new_take(bytes, (size_t)count);
}

#define PICK(least, most) g_rand_int_range(random, least, (most) + 1)

static void add_random_sprite(HkProject *project, GRand *random, const char *name, const char *box)
{
    HkSprite *sprite = hk_project_add_sprite(project, name, PICK(1, 20), PICK(1, 20));
    sprite->origin_x = PICK(-9, 9);
    sprite->origin_y = PICK(-9, 9);
    sprite->flip_origin = PICK(0, 1);
    sprite->palette[HK_TARGET_NES][PICK(1, 15)] = (uint8_t)PICK(0, 63);
    sprite->palette[HK_TARGET_MSX][PICK(1, 15)] = (uint8_t)PICK(0, 15);
    g_autofree char *animation = PICK(0, 1) ? random_name(random, 0) : NULL;
    HkPose *pose = hk_sprite_add_pose(sprite, animation, PICK(HK_DIRECTION_NONE, HK_DIRECTION_LEFT));
    for (int i = PICK(1, 3); i > 0; i--) {
        HkFrame *frame = hk_pose_add_frame(pose);
        frame->duration = PICK(1, 255);
        frame->pixels = PICK(0, 3) ? random_bytes(random, sprite->width * sprite->height, 16) : NULL;
        hk_frame_set_box(frame, box, (HkBox){PICK(-9, 9), PICK(-9, 9), PICK(1, 30), PICK(1, 30)})->imported =
            PICK(0, 1);
    }
    if (pose->direction != HK_DIRECTION_NONE)
        hk_sprite_add_pose(sprite, animation, hk_direction_opposite(pose->direction))->mirrored = true;
}

static HkProject *random_project(GRand *random)
{
    HkProject *project = hk_project_new();
    for (int i = PICK(0, 3); i > 0; i--) {
        g_autofree char *name = random_name(random, i);
        g_autofree char *box = random_name(random, 0);
        add_random_sprite(project, random, name, box);
        HkGroup *group = hk_project_add_group(project, name, PICK(1, 64));
        g_ptr_array_add(group->sprites, g_strdup(name));
        group->empty = PICK(0, 1) ? PICK(-1, 3) : 255;
        group->world = PICK(0, 1);
        group->speed = PICK(0, 9);
        HkCheck *check = hk_project_add_check(project, name, box, name, box);
        check->max_hits = PICK(0, 255);
        check->use = (unsigned)PICK(1, 63);
        HkMap *map = hk_project_add_map(project, name, 8 * PICK(1, 2), PICK(1, 9), PICK(1, 9));
        g_bytes_unref(map->cells);
        map->cells = random_bytes(random, map->width * map->height, 256);
        map->flag_names[PICK(2, 7)] = random_name(random, 0);
        map->tile_flags[PICK(0, 255)] = (uint8_t)PICK(0, 255);
        map->outside = (uint8_t)PICK(0, 255);
    }
    return project;
}

static void assert_same_sprite(const HkSprite *a, const HkSprite *b)
{
    cr_assert_str_eq(a->name, b->name);
    cr_assert_arr_eq(a->palette, b->palette, sizeof a->palette);
    g_autoptr(GArray) before = hk_sprite_frames(a);
    g_autoptr(GArray) after = hk_sprite_frames(b);
    cr_assert_eq(before->len, after->len);
    for (guint i = 0; i < before->len; i++) {
        const HkFrameView *x = &g_array_index(before, HkFrameView, i), *y = &g_array_index(after, HkFrameView, i);
        const HkNamedBox *box = x->frame->boxes->pdata[0];
        HkBox boxes[] = {hk_view_box(x, box->name), hk_view_box(y, box->name)};
        cr_assert_arr_eq(&boxes[0], &boxes[1], sizeof *boxes);
        cr_assert(x->frame->pixels ? g_bytes_equal(x->frame->pixels, y->frame->pixels) : !y->frame->pixels);
        cr_assert_eq(x->frame->duration, y->frame->duration);
        cr_assert_eq(box->imported, hk_frame_find_box(y->frame, box->name)->imported);
    }
}

Test(project_file, random_projects_survive_saving_loading_and_copying)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(HkProject) project = random_project(random);
        g_autofree char *text = hk_project_to_text(project);
        g_autoptr(GError) error = NULL;
        g_autoptr(HkProject) loaded = hk_project_parse(text, strlen(text), "p", &error);
        cr_assert_not_null(loaded, "seed %u: %s", seed, error->message);
        g_autoptr(HkProject) copy = hk_project_copy(loaded);
        g_autofree char *again = hk_project_to_text(copy);
        cr_assert_str_eq(again, text, "seed %u", seed);

        for (guint i = 0; i < project->sprites->len; i++) {
            assert_same_sprite(project->sprites->pdata[i], copy->sprites->pdata[i]);
            const HkGroup *group = project->groups->pdata[i], *group_copy = copy->groups->pdata[i];
            const HkCheck *check = project->checks->pdata[i], *check_copy = copy->checks->pdata[i];
            const HkMap *map = project->maps->pdata[i], *map_copy = copy->maps->pdata[i];
            cr_assert(group->slots == group_copy->slots && group->empty == group_copy->empty &&
                      group->world == group_copy->world && group->speed == group_copy->speed);
            cr_assert(check->use == check_copy->use && check->max_hits == check_copy->max_hits);
            cr_assert(g_bytes_equal(map->cells, map_copy->cells) && map->outside == map_copy->outside);
            cr_assert_arr_eq(map->tile_flags, map_copy->tile_flags, sizeof map->tile_flags);
        }
    }
}
