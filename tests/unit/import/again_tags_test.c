/* Importing a file that has changed in any way at all, with frames that are blank, repeated and nearly alike, and tags
 * that overlap and play in any order. */
#include "tests/unit/import/again.h"

IMPORT_SUITE(again_tags);

enum { WIDTH = 24, MOST_FRAMES = 8, KINDS = 5 };

typedef struct {
    int count;
    char rows[MOST_FRAMES][WIDTH + 1];
} Sheet;

static int pick(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count);
}

static Sheet random_sheet(GRand *random)
{
    static const char *const kinds[KINDS] = {"11112222333311112222....", "1111222233331111....2222",
                                             "....2222333311112222....", "3333............11113333",
                                             "........................"};
    Sheet sheet = {.count = 1 + pick(random, MOST_FRAMES)};
    for (int i = 0; i < sheet.count; i++)
        g_strlcpy(sheet.rows[i], kinds[pick(random, KINDS)], WIDTH + 1);
    return sheet;
}

static void retouch(GRand *random, Sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++) {
        if (pick(random, 2))
            sheet->rows[i][pick(random, WIDTH)] = '4';
    }
}

/* Without `random` it has no tags. */
static HkImport *import_of(const Sheet *sheet, GRand *random)
{
    static const char *const names[] = {"walk right", "walk left", "jump", "run right", "idle"};
    static const char *const orders[] = {"forward", "forward", "reverse", "pingpong"};
    g_autoptr(GString) rows = g_string_new(NULL), text = g_string_new("{\"frames\": [");
    for (int i = 0; i < sheet->count; i++) {
        g_string_append_printf(rows, "%s%s", i ? " " : "", sheet->rows[i]);
        g_string_append_printf(text, "%s{\"frame\": {\"x\": 0, \"y\": %d, \"w\": %d, \"h\": 1}}", i ? "," : "", i,
                               WIDTH);
    }
    g_string_append(text, "], \"meta\": {\"image\": \"sheet.png\", \"frameTags\": [");
    for (int i = 0, count = random ? pick(random, 4) : 0; i < count; i++) {
        int from = pick(random, sheet->count), to = from + pick(random, sheet->count - from);
        g_string_append_printf(text, "%s{\"name\": \"%s\", \"from\": %d, \"to\": %d, \"direction\": \"%s\"}",
                               i ? "," : "", names[pick(random, G_N_ELEMENTS(names))], from, to,
                               orders[pick(random, G_N_ELEMENTS(orders))]);
    }
    fixture_add_file("sheet.png", fixture_sheet(rows->str));
    HkImport *import = fixture_import("a.json", fixture_text(g_string_append(text, "]}}")->str), NULL);
    cr_assert_not_null(fixture_frame(fixture_sprite(import->project, 0), 0)->pixels);
    return import;
}

/* Each frame gets a box whose x is its number. Returns how many there are. */
static int mark_frames(const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 0; i < views->len; i++)
        hk_frame_set_box(fixture_frame(sprite, i), "b", (HkBox){(int)i, 0, 1, 1});
    return (int)views->len;
}

Test(again_tags, a_project_without_edits_ends_as_a_first_import_does)
{
    for (guint32 seed = 0; seed < 600; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Sheet sheet = random_sheet(random);
        const HkProject *project = again_merge(NULL, import_of(&sheet, random));
        sheet = seed % 2 ? sheet : random_sheet(random);
        retouch(random, &sheet);
        const HkImport *import = import_of(&sheet, random);
        const HkSprite *merged = fixture_sprite(again_merge(project, import), 0),
                       *fresh = fixture_sprite(import->project, 0);
        cr_assert_str_eq(fixture_poses(merged), fixture_poses(fresh), "seed %u: %s, not %s", seed,
                         fixture_poses(merged), fixture_poses(fresh));
        cr_assert_str_eq(fixture_pixels(merged), fixture_pixels(fresh), "seed %u", seed);
        cr_assert_str_empty(again_warnings, "seed %u: %s", seed, again_warnings);
        fixture_clear();
    }
}

Test(again_tags, retouching_never_moves_a_box_among_frames_that_repeat)
{
    for (guint32 seed = 0; seed < 600; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Sheet sheet = random_sheet(random);
        const HkProject *project = again_merge(NULL, import_of(&sheet, NULL));
        mark_frames(fixture_sprite(project, 0));
        retouch(random, &sheet);
        const char *boxes = fixture_boxes(fixture_sprite(again_merge(project, import_of(&sheet, NULL)), 0));
        cr_assert_str_eq(boxes, fixture_boxes(fixture_sprite(project, 0)), "seed %u: %s", seed, boxes);
        fixture_clear();
    }
}

Test(again_tags, a_drawn_box_is_kept_or_named_whatever_the_file_does)
{
    for (guint32 seed = 0; seed < 600; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Sheet sheet = random_sheet(random);
        const HkProject *project = again_merge(NULL, import_of(&sheet, random));
        HkSprite *sprite = fixture_sprite(project, 0);
        int count = mark_frames(sprite);
        if (hk_sprite_find_pose(sprite, "run", HK_DIRECTION_RIGHT))
            hk_sprite_add_pose(sprite, "run", HK_DIRECTION_LEFT)->mirrored = true;
        sheet = seed % 2 ? sheet : random_sheet(random);
        retouch(random, &sheet);
        const char *boxes = fixture_boxes(fixture_sprite(again_merge(project, import_of(&sheet, random)), 0));
        for (int i = 0; i < count; i++) {
            g_autofree char *kept = g_strdup_printf("b %d,0", i), *named = g_strdup_printf("(x %d, y 0", i);
            cr_assert(strstr(boxes, kept) || strstr(again_warnings, named), "seed %u: box %d", seed, i);
        }
        fixture_clear();
    }
}
