#include "editor/gtk/checks/movement_form.h"

static void describe_boxes(HkForm *form, HkEdit *edit, HkGroup *group)
{
    g_autoptr(GPtrArray) boxes = hk_group_box_names(edit->project, group);
    if (boxes->len > 0)
        hk_form_section(form, "Movement", NULL);
    for (guint i = 0; i < boxes->len; i++) {
        const char *box = boxes->pdata[i];
        g_autofree char *tested = g_strdup_printf("Test “%s” against maps", box);
        g_autofree char *stepped = g_strdup_printf("Step “%s”", box);
        hk_names_set(
            group->map_boxes, box,
            hk_form_switch(form, tested, "_map_move goes by whole pixels", hk_names_have(group->map_boxes, box)));
        hk_names_set(group->step_boxes, box,
                     hk_form_switch(form, stepped, "_step goes by the slot’s own speed, over slopes and among actors",
                                    hk_names_have(group->step_boxes, box)));
    }
    if (group->step_boxes->len > 0) {
        group->ease =
            hk_form_number(form, "Ease round corners", "The most pixels by which a step is nudged", group->ease);
    } else {
        g_ptr_array_set_size(group->solids, 0);
        g_ptr_array_set_size(group->platforms, 0);
    }
}

static void describe_routines(HkForm *form, HkGroup *group)
{
    static const struct {
        HkMapUse use;
        const char *title, *hint;
    } routines[] = {
        {HK_MAP_USE_MOVE, "Move", "_map_move or _step"},
        {HK_MAP_USE_FLAGS, "Flags", "_map_flags gives every flag under the box"},
        {HK_MAP_USE_CONTACTS, "Contacts", "_contacts gives the sides that are against something"},
        {HK_MAP_USE_FITS, "Room", "_fits asks whether another frame has room"},
        {HK_MAP_USE_FIND, "Find a cell", "_map_find gives its tile, column and row"},
        {HK_MAP_USE_CLIMB, "Climb", "_ladder and _climb, if a map has a flag named “ladder”"},
    };
    hk_form_section(form, "Routines of Those Boxes", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(routines); i++)
        group->map_use = hk_form_bit(form, routines[i].title, routines[i].hint, group->map_use, routines[i].use);
}

/* Every "group.box" that could be in this group's way, and is not yet. */
static GPtrArray *other_actors(const HkProject *project, const HkGroup *group)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup("Choose…"));
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *other = project->groups->pdata[i];
        g_autoptr(GPtrArray) boxes = hk_group_box_names(project, other);
        for (guint j = 0; other->world == group->world && j < boxes->len; j++) {
            g_autofree char *name = g_strjoin(".", other->name, boxes->pdata[j], NULL);
            if (!hk_names_have(group->solids, name) && !hk_names_have(group->platforms, name))
                g_ptr_array_add(names, g_steal_pointer(&name));
        }
    }
    return names;
}

static void describe_actors(HkForm *form, const HkProject *project, HkGroup *group)
{
    enum { WALL, PLATFORM };
    static const char *const kinds[] = {"Solid", "One-way platform", "Remove", NULL};
    hk_form_section(form, "Solid Actors", "Boxes that stop a step, carry it and push it.");
    for (guint i = 0, walls = group->solids->len; i < walls + group->platforms->len; i++) {
        g_autofree char *name = g_strdup(i < walls ? group->solids->pdata[i] : group->platforms->pdata[i - walls]);
        int kind = hk_form_choice(form, name, NULL, kinds, i < walls ? WALL : PLATFORM);
        if (hk_form_changed(form)) {
            hk_names_set(group->solids, name, kind == WALL);
            hk_names_set(group->platforms, name, kind == PLATFORM);
            return;
        }
    }
    g_autoptr(GPtrArray) others = other_actors(project, group);
    const char *added = hk_form_name(form, "Add an actor", NULL, others, others->pdata[0]);
    if (added != others->pdata[0])
        hk_names_set(group->solids, added, true);
}

void hk_describe_movement(HkForm *form, HkEdit *edit, HkGroup *group)
{
    describe_boxes(form, edit, group);
    if (group->map_boxes->len + group->step_boxes->len > 0)
        describe_routines(form, group);
    if (group->step_boxes->len > 0)
        describe_actors(form, edit->project, group);
}
