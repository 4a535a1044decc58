#include "editor/gtk/checks/check_forms.h"

#include "editor/gtk/checks/movement_form.h"
#include "editor/gtk/checks/storage_form.h"
#include "sdk/text/error.h"

static void describe_members(HkForm *form, HkEdit *edit, const HkGroup *group)
{
    hk_form_section(form, "Sprites", "A slot’s frame byte counts through these, in this order.");
    g_autofree char *removed = NULL;
    for (guint i = 0; i < group->sprites->len; i++)
        if (hk_form_button(form, group->sprites->pdata[i], NULL, "Remove"))
            removed = g_strdup(group->sprites->pdata[i]);
    if (removed)
        hk_edit_set_member(edit, removed, false);

    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < edit->project->sprites->len; i++) {
        HkSprite *sprite = edit->project->sprites->pdata[i];
        if (!hk_names_have(group->sprites, sprite->name))
            g_ptr_array_add(others, sprite);
    }
    g_autofree char *added = NULL;
    if (others->len > 0)
        hk_form_item(form, "Add a sprite", NULL, others, "Choose…", &added);
    if (added)
        hk_edit_set_member(edit, added, true);
}

static void describe_group_routines(HkForm *form, const HkProject *project, HkGroup *group)
{
    hk_form_section(form, "More Routines", NULL);
    group->draw = hk_form_switch(form, "Draw the group’s sprites", NULL, group->draw);
    group->flicker = group->draw && hk_form_switch(form, "Take turns on a crowded line",
                                                   "The game draws it by calling hk_draw_turns.", group->flicker);
    g_autoptr(GPtrArray) boxes = hk_group_box_names(project, group);
    for (guint i = 0; i < boxes->len; i++) {
        const char *box = boxes->pdata[i];
        g_autofree char *title = g_strdup_printf("Test “%s” against a point", box);
        hk_names_set(group->point_boxes, box,
                     hk_form_switch(form, title, NULL, hk_names_have(group->point_boxes, box)));
    }
}

static void describe_slots(HkForm *form, HkEdit *edit, HkGroup *group)
{
    hk_form_section(form, "Slots", NULL);
    bool world = hk_form_switch(form, "World positions",
                                "16 bits, for scrolling. Groups that it is checked against change too.", group->world);
    if (hk_form_changed(form))
        hk_edit_set_world(edit, world);
    static const char *const fractions[] = {"None", "12.4", "A byte more", NULL};
    int fraction = 4 * hk_form_choice(form, "Fractions of a pixel", "Groups that are checked against 12.4 have it too",
                                      fractions, group->fraction / 4);
    if (hk_form_changed(form))
        hk_edit_set_fraction(edit, fraction);
    bool can_empty = hk_form_switch(form, "A slot can be empty", NULL, group->empty != HK_NEVER_EMPTY);
    if (hk_form_changed(form))
        group->empty = can_empty ? HK_DEFAULT_EMPTY : HK_NEVER_EMPTY;
    if (can_empty)
        group->empty = hk_form_number(form, "Empty value",
                                      group->bind[HK_BIND_LIVE] ? "The live byte of an empty slot"
                                                                : "The frame byte of an empty slot",
                                      group->empty);
    group->speed = hk_form_number(form, "Top speed", "Pixels a frame, to warn of boxes that pass through each other",
                                  group->speed);
}

void hk_describe_group(HkForm *form, HkEdit *edit)
{
    HkGroup *group = hk_cursor_group(edit->project, edit->cursor);
    hk_form_section(form, "Group", "Slots in the game’s RAM, each a position and a frame.");
    const char *name = hk_form_text(form, "Name", NULL, NULL, group->name);
    if (hk_form_changed(form))
        hk_edit_rename_group(edit, name);
    group->slots = hk_form_number(form, "Number of slots", NULL, group->slots);
    describe_members(form, edit, group);
    if (edit->error)
        return;
    describe_slots(form, edit, group);
    describe_group_routines(form, edit->project, group);
    hk_describe_movement(form, edit, group);
    hk_describe_storage(form, edit, group);
}

static void describe_side(HkForm *form, HkEdit *edit, HkCheckSide *side, const char *group_title, const char *box_title)
{
    g_autofree char *group = g_strdup(side->group);
    hk_form_item(form, group_title, NULL, edit->project->groups, NULL, &group);
    if (hk_form_changed(form))
        hk_edit_set_check_group(edit, side, group);
    g_autoptr(GPtrArray) boxes = hk_group_box_names(edit->project, hk_project_find_group(edit->project, side->group));
    hk_set_text(&side->box, hk_form_name(form, box_title, NULL, boxes, side->box));
}

/* Each label needs those before it, so its row comes once they are given, and it goes with them. */
static void describe_report(HkForm *form, char *report[HK_REPORT_COUNT])
{
    hk_form_section(form, "Your Own Routine",
                    "If the game makes this check itself, its labels let the debugger judge it.");
    hk_form_string(form, "Its entry", NULL, "None", &report[HK_REPORT_ROUTINE]);
    if (report[HK_REPORT_ROUTINE])
        hk_form_string(form, "Its number of hits", NULL, "None", &report[HK_REPORT_HITS]);
    else
        hk_set_text(&report[HK_REPORT_HITS], NULL);
    g_autofree char *lists =
        report[HK_REPORT_A] ? g_strjoin(" ", report[HK_REPORT_A], report[HK_REPORT_B], NULL) : NULL;
    const char *typed =
        report[HK_REPORT_HITS] ? hk_form_text(form, "Its two lists of slots", NULL, "hit_a hit_b", lists) : NULL;
    if (typed != lists) {
        g_auto(GStrv) labels = g_regex_split_simple("[\\s,]+", typed ? typed : "", 0, 0);
        hk_set_text(&report[HK_REPORT_A], labels[0]);
        hk_set_text(&report[HK_REPORT_B], g_strv_length(labels) == 2 ? labels[1] : NULL);
    }
    if (report[HK_REPORT_A])
        hk_form_string(form, "Its flag for full lists", NULL, "None", &report[HK_REPORT_FULL]);
    else
        hk_set_text(&report[HK_REPORT_FULL], NULL);
}

void hk_describe_check_form(HkForm *form, HkEdit *edit)
{
    static const struct {
        HkUse use;
        const char *title, *hint;
    } routines[] = {
        {HK_USE_FRAME, "Whole frame", "_frame lists every hit between the two groups"},
        {HK_USE_SCAN, "One against many", "_scan tests one slot against all of the second group, after _place"},
        {HK_USE_PAIR, "One pair", "_pair tests one slot against one, after _place"},
        {HK_USE_TEST, "One pair, direct", "_test needs no _place, and suits a game’s own loop"},
        {HK_USE_SWEPT, "Swept", "_swept catches what is too fast to overlap"},
        {HK_USE_SLIDE, "Slide", "_slide moves a slot until it meets a solid one"},
        {HK_USE_PIXEL, "Pixel exact", "_pixel confirms a hit by the drawn pixels"},
    };
    HkCheck *check = hk_cursor_check(edit->project, edit->cursor);
    hk_form_section(form, "Check", "Tests one box of every slot of a group against one box of every slot of another.");
    describe_side(form, edit, &check->a, "First group", "Its box");
    describe_side(form, edit, &check->b, "Second group", "Its box");
    g_autofree char *label = hk_check_label(edit->project, check);
    hk_form_string(form, "Exported name", NULL, label, &check->name);
    int capacity = hk_form_number(form, "Most hits in a frame", "The length of the list of hits",
                                  hk_check_capacity(edit->project, check));
    if (hk_form_changed(form))
        check->max_hits = capacity;
    check->wrap = hk_form_bit(form, "Wrap across", "The last column is next to the first", check->wrap, HK_WRAP_X);
    check->wrap = hk_form_bit(form, "Wrap down", "The last row is next to the first", check->wrap, HK_WRAP_Y);
    hk_form_section(form, "Routines", "Each is called by the exported name and its ending.");
    for (size_t i = 0; i < G_N_ELEMENTS(routines); i++)
        check->use = hk_form_bit(form, routines[i].title, routines[i].hint, check->use, routines[i].use);
    if (!check->use && !edit->error)
        hk_fail(&edit->error, "A check needs at least one routine. Turn another on first, or remove the check.");
    describe_report(form, check->report);
}
