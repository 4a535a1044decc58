/* Seeded runs of every kind of edit. The project's text, which the file writer makes, is the witness. */
#include "editor/edit/picks.h"
#include "editor/edit/tools.h"
#include "sdk/project/equal.h"
#include "tests/unit/edit/editing.h"

enum { SEEDS = 80, STEPS = 120 };

/* In the order of what they need. */
typedef enum {
    ADD_SPRITE,
    ADD_MAP,
    SETTINGS,
    FIRST_ON_SPRITE,
    DUPLICATE_SPRITE = FIRST_ON_SPRITE,
    RENAME_SPRITE,
    REMOVE_SPRITE,
    RESIZE_SPRITE,
    SET_ORIGIN,
    PALETTE,
    ADD_ANIMATION,
    RENAME_ANIMATION,
    REMOVE_ANIMATION,
    ADD_DIRECTION,
    SET_DIRECTION,
    REMOVE_POSE,
    MIRROR,
    UNMIRROR,
    MAKE_FOUR,
    ADD_FRAME,
    REMOVE_FRAME,
    MOVE_FRAME,
    SET_DURATION,
    DRAW,
    TRANSFORM,
    SHIFT,
    SET_BOX,
    FIT_BOX,
    FIT_BOXES,
    COPY_BOX,
    REMOVE_BOX,
    RENAME_BOX,
    DRAG_BOX,
    MOVE_BOX_RUN,
    SPLIT,
    REMOVE_BLANK,
    REPLACE_DIGIT,
    SWAP_DIGITS,
    ADD_GROUP,
    FIRST_ON_GROUP,
    RENAME_GROUP = FIRST_ON_GROUP,
    REMOVE_GROUP,
    SET_MEMBER,
    SET_WORLD,
    GROUP_SETTINGS,
    ADD_CHECK,
    FIRST_ON_CHECK,
    REMOVE_CHECK = FIRST_ON_CHECK,
    SET_CHECK_GROUP,
    CHECK_SETTINGS,
    FIRST_ON_MAP,
    RENAME_MAP = FIRST_ON_MAP,
    REMOVE_MAP,
    RESIZE_MAP,
    PAINT_MAP,
    MAP_FLAGS,
    KINDS,
} Kind;

static GRand *dice;

static int roll(int least, int most)
{
    return g_rand_int_range(dice, least, most + 1);
}

static const char *any_name(void)
{
    static const char *const names[] = {"hit",  "hurt", "solid", "HIT",       "dart", "rocks",
                                        "<b>&", "épée", "a.b",   "two words", ""};
    return names[roll(0, G_N_ELEMENTS(names) - 1)];
}

static const char *any_box(void)
{
    return roll(0, 3) ? (roll(0, 1) ? "hit" : "hurt") : any_name();
}

static HkPoint any_point(void)
{
    int x = roll(-2, 9);
    return (HkPoint){x, roll(-2, 9)};
}

/* Takes the raster. */
static HkRaster *scribble(HkRaster *raster)
{
    HkTool tool = roll(HK_TOOL_PENCIL, HK_TOOL_FILL);
    int value = roll(0, 15);
    g_autoptr(HkStroke) stroke = hk_stroke_new(raster, tool, value, any_point());
    return hk_raster_copy(hk_stroke_move(stroke, any_point()));
}

static void edit_sprite(HkEdit *edit, Kind kind, int a, int b)
{
    HkFrameView view = hk_edit_view(edit);
    const HkPose *source = hk_pose_source(view.sprite, view.pose);
    edit->chosen = roll(0, 1) ? hk_numbers_between(view.index, roll(0, (int)source->frames->len - 1)) : NULL;
    HkPoint point = any_point();
    const char *name = any_name(), *box = any_box();
    g_autoptr(HkRaster) pixels = scribble(hk_view_raster(&view));
    switch (kind) {
    case DUPLICATE_SPRITE: hk_edit_duplicate_sprite(edit); break;
    case RENAME_SPRITE: hk_edit_rename_sprite(edit, name); break;
    case REMOVE_SPRITE: hk_edit_remove_sprite(edit); break;
    case RESIZE_SPRITE: hk_edit_resize_sprite(edit, a, b, point); break;
    case SET_ORIGIN:
        hk_cursor_sprite(edit->project, edit->cursor)->flip_origin = a % 2;
        hk_edit_set_origin(edit, point);
        break;
    case PALETTE: hk_cursor_sprite(edit->project, edit->cursor)->palette[a % 2][b + 1] = (uint8_t)(a * 3); break;
    case ADD_ANIMATION: hk_edit_add_animation(edit, name); break;
    case RENAME_ANIMATION: hk_edit_rename_animation(edit, name); break;
    case REMOVE_ANIMATION: hk_edit_remove_animation(edit); break;
    case ADD_DIRECTION: hk_edit_add_direction(edit, HK_DIRECTION_UP + a % 4); break;
    case SET_DIRECTION: hk_edit_set_direction(edit, a % 5); break;
    case REMOVE_POSE: hk_edit_remove_pose(edit); break;
    case MIRROR: hk_edit_mirror_to_opposite(edit); break;
    case UNMIRROR: hk_edit_unmirror(edit); break;
    case MAKE_FOUR: hk_edit_make_four_directions(edit); break;
    case ADD_FRAME: (a % 2 ? hk_edit_duplicate_frames : hk_edit_add_frame)(edit); break;
    case REMOVE_FRAME: hk_edit_remove_frames(edit); break;
    case MOVE_FRAME: hk_edit_move_frame(edit, a % 3); break;
    case SET_DURATION: hk_edit_set_duration(edit, a); break;
    case DRAW: hk_edit_set_pixels(edit, pixels); break;
    case TRANSFORM: hk_edit_transform(edit, a % 4); break;
    case SHIFT: hk_edit_shift(edit, point.x, point.y); break;
    case SET_BOX: hk_edit_set_box(edit, box, (HkBox){point.x, point.y, a, b}); break;
    case FIT_BOX: hk_edit_add_box(edit, box, a % 4 - 1); break;
    case FIT_BOXES: hk_edit_fit_boxes(edit, box, a % 4 - 1, b % 3); break;
    case COPY_BOX: hk_edit_copy_box(edit, box, 1 + b % 2); break;
    case REMOVE_BOX: hk_edit_remove_box(edit, box, b % 3); break;
    case RENAME_BOX: hk_edit_rename_box(edit, box, name, a % 2); break;
    case DRAG_BOX: hk_edit_drag_box(edit, box, 1U + (unsigned)a, point.x, point.y); break;
    case MOVE_BOX_RUN:
        hk_edit_move_box_run(edit, box, hk_pose_box_run(source, box, view.index),
                             (HkRun){a % (view.index + 1), (int)source->frames->len - 1});
        break;
    case SPLIT: hk_edit_split_frames(edit, b % 2 ? name : view.sprite->name, box, a % 5); break;
    case REMOVE_BLANK: hk_edit_remove_blank_frames(edit); break;
    case REPLACE_DIGIT: hk_edit_replace_digit(edit, a % 2, b, b % 3); break;
    case SWAP_DIGITS: hk_edit_swap_digits(edit, a, b); break;
    default: hk_edit_add_group(edit, name);
    }
}

static void *any_item(const GPtrArray *items)
{
    return items->pdata[roll(0, (int)items->len - 1)];
}

static void edit_other(HkEdit *edit, Kind kind, int a, int b)
{
    HkProject *project = edit->project;
    HkCheck *check = hk_cursor_check(project, edit->cursor);
    HkMap *map = hk_cursor_map(project, edit->cursor);
    g_autoptr(HkRaster) cells = map ? scribble(hk_map_raster(map)) : NULL;
    const char *name = any_name();
    switch (kind) {
    case ADD_SPRITE: hk_edit_add_sprite(edit, name, a + 1, b + 1); break;
    case ADD_MAP: hk_edit_add_map(edit, name, 8, a, b); break;
    case SETTINGS:
        project->export_options.edges = a % 4;
        hk_project_set_box_colour(project, "hit", b);
        break;
    case RENAME_GROUP: hk_edit_rename_group(edit, name); break;
    case REMOVE_GROUP: hk_edit_remove_group(edit); break;
    case SET_MEMBER: hk_edit_set_member(edit, ((HkSprite *)any_item(project->sprites))->name, a % 3); break;
    case SET_WORLD: hk_edit_set_world(edit, a % 2); break;
    case GROUP_SETTINGS: hk_cursor_group(project, edit->cursor)->slots = a; break;
    case ADD_CHECK: hk_edit_add_check(edit); break;
    case REMOVE_CHECK: hk_edit_remove_check(edit); break;
    case SET_CHECK_GROUP:
        hk_edit_set_check_group(edit, a % 2 ? &check->a : &check->b, ((HkGroup *)any_item(project->groups))->name);
        break;
    case CHECK_SETTINGS: check->use = a; break;
    case RENAME_MAP: hk_edit_rename_map(edit, name); break;
    case REMOVE_MAP: hk_edit_remove_map(edit); break;
    case RESIZE_MAP: hk_edit_resize_map(edit, a, b); break;
    case PAINT_MAP: hk_edit_set_cells(edit, cells); break;
    default: hk_cursor_map(project, edit->cursor)->tile_flags[a] = (uint8_t)b;
    }
}

static bool is_possible(const HkProject *project, Kind kind)
{
    const GPtrArray *needed = kind >= FIRST_ON_MAP     ? project->maps
                              : kind >= FIRST_ON_CHECK ? project->checks
                              : kind >= FIRST_ON_GROUP ? project->groups
                                                       : project->sprites;
    return kind < FIRST_ON_SPRITE || needed->len > 0;
}

/* These have no bad arguments to be given, so they must keep the project consistent by themselves. */
static bool must_succeed(Kind kind)
{
    return kind == REMOVE_SPRITE || kind == REMOVE_BOX || kind == REMOVE_GROUP || kind == REMOVE_CHECK ||
           kind == REMOVE_MAP || kind == UNMIRROR || kind == SET_DIRECTION || kind == SET_WORLD || kind == DRAW ||
           kind == SHIFT || kind == MOVE_FRAME;
}

static void move_anywhere(HkDocument *document)
{
    HkCursor cursor = {0};
    int *numbers[] = {&cursor.sprite, &cursor.pose, &cursor.frame, &cursor.group, &cursor.check, &cursor.map};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        *numbers[i] = roll(0, 3);
    hk_document_set_cursor(document, cursor);
}

static void assert_text(const HkDocument *document, const char *expected, int seed)
{
    g_autofree char *text = hk_project_to_text(hk_document_project(document));
    cr_assert(g_str_equal(text, expected), "seed %d:\n%s\nis not\n%s", seed, text, expected);
}

/* True if it made a step, whose text then ends `history`. */
static bool edit_once(HkDocument *document, Kind kind, GPtrArray *history, int seed)
{
    const char *before = history->pdata[history->len - 1];
    HkEdit *edit = hk_document_edit(document, "Test");
    int a = roll(0, 9), b = roll(0, 9);
    (kind >= FIRST_ON_SPRITE && kind < FIRST_ON_GROUP ? edit_sprite : edit_other)(edit, kind, a, b);
    hk_edit_finish(edit);
    g_autofree char *intended =
        !edit->error && hk_project_validate(edit->project, NULL) ? hk_project_to_text(edit->project) : NULL;
    uint64_t version = hk_document_version(document);
    g_autoptr(GError) error = NULL;
    bool accepted = hk_document_commit(document, edit, &error);
    cr_assert(accepted == (intended != NULL) && (accepted || !must_succeed(kind)), "seed %d, kind %d: %s", seed, kind,
              error ? error->message : "");
    assert_text(document, accepted ? intended : before, seed);
    if (version == hk_document_version(document))
        return false;
    cr_assert(g_strcmp0(intended, before) != 0, "seed %d, kind %d: a step that the file does not show", seed, kind);
    hk_document_undo(document);
    assert_text(document, before, seed);
    hk_document_redo(document);
    g_ptr_array_add(history, g_steal_pointer(&intended));
    return true;
}

Test(random_edits, each_is_refused_whole_or_can_be_undone_redone_and_saved)
{
    int steps_made[KINDS] = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(GRand) seeded = dice = g_rand_new_with_seed(seed);
        g_autoptr(HkDocument) document = test_document();
        g_autoptr(GPtrArray) history = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(history, hk_project_to_text(hk_document_project(document)));
        for (int step = 0; step < STEPS; step++) {
            Kind kind = roll(0, KINDS - 1);
            move_anywhere(document);
            if (is_possible(hk_document_project(document), kind))
                steps_made[kind] += edit_once(document, kind, history, seed);
        }
        const char *last = history->pdata[history->len - 1];
        g_autoptr(HkProject) reread = hk_project_parse(last, strlen(last), "last", NULL);
        cr_assert(reread && hk_project_equal(reread, hk_document_project(document)), "seed %d:\n%s", seed, last);
        for (guint i = history->len; i-- > 0; hk_document_undo(document))
            assert_text(document, history->pdata[i], seed);
        cr_assert_not(hk_document_is_modified(document));
        for (guint i = 0; i < history->len; i++, hk_document_redo(document))
            assert_text(document, history->pdata[i], seed);
    }
    for (int kind = 0; kind < KINDS; kind++)
        cr_assert_geq(steps_made[kind], 3, "edits of kind %d made only %d steps", kind, steps_made[kind]);
}
