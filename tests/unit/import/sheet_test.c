/* Aseprite's JSON, as each way of exporting writes it. */
#include "tests/unit/import/fixture.h"

IMPORT_SUITE(sheet);

#define TAG(name, from, to) "{\"name\": \"" name "\", \"from\": " #from ", \"to\": " #to "}"
#define TAGS(list) ", \"frameTags\": [" list "]"
#define IDLE_ATTACK TAGS(TAG("idle", 0, 1) "," TAG("attack", 2, 3))
#define KEY(frame, w) "{\"frame\": " #frame ", \"bounds\": {\"x\": 0, \"y\": 0, \"w\": " #w ", \"h\": 1}}"
#define SLICE(keys) ", \"slices\": [{\"name\": \"b\", \"keys\": [" keys "]}]"

/* Source frame n has a box n + 1 wide. */
#define FOUR_BOXES SLICE(KEY(0, 1) "," KEY(1, 2) "," KEY(2, 3) "," KEY(3, 4))

/* The hash form, with a frame of one pixel for each name. */
static GBytes *sheet(const char *names, const char *meta)
{
    g_auto(GStrv) list = g_strsplit(names, ",", -1);
    g_autoptr(GString) text = g_string_new("{\"frames\": {");
    for (int i = 0; list[i]; i++)
        g_string_append_printf(text, "%s\"%s\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1}}", i ? "," : "",
                               list[i], i);
    g_string_append_printf(text, "}, \"meta\": {\"app\": \"Aseprite\"%s}}", meta);
    return fixture_text(text->str);
}

static const char *widths(const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    char *text = fixture_keep(g_malloc0(views->len + 1), g_free);
    for (guint i = 0; i < views->len; i++)
        text[i] = (char)('0' + hk_view_box(&g_array_index(views, HkFrameView, i), "b").w);
    return text;
}

Test(sheet, each_frame_gets_the_tag_and_the_box_of_its_source_frame)
{
    static const struct {
        const char *names, *meta, *poses, *widths;
    } exports[] = {
        {"h 0.ase,h 1.ase,h 2.ase,h 3.ase", IDLE_ATTACK FOUR_BOXES, "idle:none 2 | attack:none 2", "1234"},
        /* Keys that another tool has put in another order. */
        {"h 3.ase,h 0.ase,h 2.ase,h 1.ase", IDLE_ATTACK FOUR_BOXES, "idle:none 2 | attack:none 2", "1234"},
        /* Empty frames left out. */
        {"h 0.ase,h 2.ase,h 3.ase", IDLE_ATTACK FOUR_BOXES, "idle:none 1 | attack:none 2", "134"},
        {"h 2.ase,h 3.ase", SLICE(KEY(1, 2) "," KEY(3, 0)), ":none 2", "20"},
        /* One tag, and each tag apart. */
        {"h #attack 0.ase,h #attack 1.ase", IDLE_ATTACK FOUR_BOXES, "attack:none 2", "34"},
        {"h #attack 1.ase", IDLE_ATTACK FOUR_BOXES, "attack:none 1", "4"},
        {"h #all 0.ase,h #all 1.ase,h #all 2.ase,h #hit 1.ase",
         TAGS(TAG("all", 1, 3) "," TAG("hit 1", 2, 2)) FOUR_BOXES, "all:none 3 | hit 1:none 1", "2343"},
        /* Each layer apart. */
        {"h (arm) 0.ase,h (arm) 3.ase,h (leg) 1.ase,h (leg) 2.ase", IDLE_ATTACK FOUR_BOXES,
         "arm idle:none 1 | arm attack:none 1 | leg idle:none 1 | leg attack:none 1", "1423"},
        {"h (arm) #attack 0.ase,h (leg) #attack 1.ase", IDLE_ATTACK FOUR_BOXES, "arm attack:none 1 | leg attack:none 1",
         "34"},
        /* Names of the user's own form. */
        {"1,2,3,4", IDLE_ATTACK FOUR_BOXES, "idle:none 2 | attack:none 2", "1234"},
        {"idle-0,idle-1,attack-0,attack-1", IDLE_ATTACK FOUR_BOXES, "idle:none 2 | attack:none 2", "1234"},
        {"h_idle_001,h_attack_003,h_attack_004", IDLE_ATTACK FOUR_BOXES, "idle:none 1 | attack:none 2", "134"},
        {"attack,attack", IDLE_ATTACK FOUR_BOXES, "attack:none 2", "34"},
        /* Several files. */
        {"cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase", TAGS(TAG("run", 0, 1) "," TAG("sit", 0, 0)),
         "cat:none 2 | dog:none 2", "0000"},
        {"cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase", TAGS(TAG("run", 1, 1) "," TAG("sit", 0, 1)),
         ":none 1 | cat run:none 1 | dog sit:none 2", "0000"},
        {"cat_0,dog_0,dog_1", TAGS(TAG("dog_run", 0, 1)), "cat:none 1 | dog_run:none 2", "000"},
        {"cat_a_0,cat_a_1,dog_a_0", TAGS(TAG("cat_a", 0, 1) "," TAG("dog_a", 0, 0)), "cat_a:none 2 | dog_a:none 1",
         "000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(exports); i++) {
        const HkSprite *sprite =
            fixture_sprite(fixture_import("a.json", sheet(exports[i].names, exports[i].meta), NULL)->project, 0);
        cr_expect_str_eq(fixture_poses(sprite), exports[i].poses, "%s: %s", exports[i].names, fixture_poses(sprite));
        cr_expect_str_eq(widths(sprite), exports[i].widths, "%s: %s", exports[i].names, widths(sprite));
    }
}

Test(sheet, exact_keys_count_source_frames_too)
{
    GBytes *json = sheet("h 0.ase,h 2.ase,h 3.ase", SLICE(KEY(1, 2) "," KEY(3, 4)));
    cr_assert_str_eq(widths(fixture_sprite(fixture_import("a.json", json, "--slice-keys exact")->project, 0)), "004");
}

Test(sheet, boxes_whose_frames_cannot_be_told_are_refused)
{
    static const char *const exports[][3] = {
        {"h 0.ase,h 1.ase", IDLE_ATTACK FOUR_BOXES, "only some of the frames were exported"},
        {"h #attack 0.ase,h #attack 1.ase", FOUR_BOXES, "does not list the tags"},
        {"attack", IDLE_ATTACK FOUR_BOXES, "some of a tag's frames were not exported"},
        {"cat 0.ase,dog 0.ase", SLICE(KEY(0, 1)), "several files"},
        {"cat_a_0,dog_a_0", TAGS(TAG("cat_a", 0, 0) "," TAG("dog_a", 0, 0)) SLICE(KEY(0, 1)), "several files"},
        {"h_2,h_3", FOUR_BOXES, "do not tell their numbers"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(exports); i++)
        fixture_refuse("a.json", sheet(exports[i][0], exports[i][1]), NULL, exports[i][2]);

    /* One box for all frames is right whichever they are, but the tags are not. */
    const HkSprite *sprite = fixture_sprite(
        fixture_import("a.json", sheet("h 0.ase,h 1.ase", IDLE_ATTACK SLICE(KEY(0, 5))), NULL)->project, 0);
    cr_assert_str_eq(widths(sprite), "55");
    cr_assert_str_eq(fixture_poses(sprite), ":none 2");
}

Test(sheet, a_range_with_nothing_beyond_it_is_told_by_the_source_file_beside_the_sheet)
{
    static const char *const meta = TAGS(TAG("idle", 0, 1)) SLICE(KEY(0, 1) "," KEY(1, 2));
    fixture_add_file("two.ase", fixture_bytes("\0\0\0\0\xE0\xA5\2\0", 8));
    fixture_add_file("four.ase", fixture_bytes("\0\0\0\0\xE0\xA5\4\0", 8));
    cr_assert_str_eq(
        widths(fixture_sprite(fixture_import("a.json", sheet("two 0.ase,two 1.ase", meta), NULL)->project, 0)), "12");
    fixture_refuse("a.json", sheet("four 0.ase,four 1.ase", meta), NULL, "only some of the frames were exported");
    const HkImport *tagged = fixture_import("a.json", sheet("four 0.ase,four 1.ase", TAGS(TAG("idle", 0, 1))), NULL);
    cr_assert_str_eq(fixture_poses(fixture_sprite(tagged->project, 0)), ":none 2");
    test_assert_contains(fixture_warnings(tagged->warnings), "its tags were left out");
}

#define CELL(x)                                                                                                        \
    "\"g.ase\": {\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 2, \"h\": 1}, \"sourceSize\": {\"w\": 2, \"h\": 1},"      \
    "\"spriteSourceSize\": {\"x\": " #x ", \"y\": 0, \"w\": 2, \"h\": 1}}"

Test(sheet, each_cell_of_a_grid_is_a_frame_with_its_part_of_a_box)
{
    fixture_add_file("a.png", fixture_sheet("123456"));
    GBytes *json =
        fixture_text("{\"frames\": {" CELL(0) "," CELL(2) "," CELL(4) "}, \"meta\": {\"a\": 0" SLICE(KEY(0, 3)) "}}");
    const HkSprite *sprite = fixture_sprite(fixture_import("a.json", json, NULL)->project, 0);
    cr_assert_str_eq(fixture_pixels(sprite), "12 | 34 | 56");
    cr_assert_str_eq(fixture_boxes(sprite), "b 0,0,2,1 | b 0,0,1,1 | -");
}
