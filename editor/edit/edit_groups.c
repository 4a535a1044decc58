/* Edits of groups and checks, and keeping their names in step with the rest. */
#include "editor/edit/edit_private.h"
#include "sdk/import/refresh/record.h"
#include "sdk/project/binding.h"

enum { NEW_GROUP_SLOTS = 8 };

GPtrArray *hk_group_box_names(const HkProject *project, const HkGroup *group)
{
    GPtrArray *names = g_ptr_array_new();
    for (guint s = 0; s < group->sprites->len; s++) {
        const HkSprite *sprite = hk_project_find_sprite(project, group->sprites->pdata[s]);
        g_autoptr(GPtrArray) own = sprite ? hk_sprite_box_names(sprite) : NULL;
        for (guint i = 0; own && i < own->len; i++)
            if (!hk_names_have(names, own->pdata[i]))
                g_ptr_array_add(names, own->pdata[i]);
    }
    return names;
}

static void keep_only(GPtrArray *names, GPtrArray *existing)
{
    for (guint i = names->len; i-- > 0;)
        if (!hk_names_have(existing, names->pdata[i]))
            g_ptr_array_remove_index(names, i);
}

static void drop_from_group(const HkProject *project, HkGroup *group)
{
    for (guint i = group->sprites->len; i-- > 0;)
        if (!hk_project_find_sprite(project, group->sprites->pdata[i]))
            g_ptr_array_remove_index(group->sprites, i);
    g_autoptr(GPtrArray) boxes = hk_group_box_names(project, group);
    keep_only(group->point_boxes, boxes);
    keep_only(group->map_boxes, boxes);
    keep_only(group->step_boxes, boxes);
}

static bool side_exists(const HkProject *project, const HkCheckSide *side)
{
    const HkGroup *group = hk_project_find_group(project, side->group);
    g_autoptr(GPtrArray) boxes = group ? hk_group_box_names(project, group) : NULL;
    return boxes && hk_names_have(boxes, side->box);
}

static void drop_solids(const HkProject *project, const HkGroup *group, GPtrArray *solids)
{
    for (guint i = solids->len; i-- > 0;) {
        const char *box = NULL;
        const HkGroup *other = hk_find_group_box(project, solids->pdata[i], &box);
        if (group->step_boxes->len == 0 || !other || !side_exists(project, &(HkCheckSide){other->name, (char *)box}))
            g_ptr_array_remove_index(solids, i);
    }
}

void hk_rename_solids(const HkProject *project, const HkGroup *group, const char *box, const char *new_group,
                      const char *new_box)
{
    for (guint g = 0; g < 2 * project->groups->len; g++) {
        const HkGroup *stepping = project->groups->pdata[g / 2];
        GPtrArray *solids = g % 2 ? stepping->platforms : stepping->solids;
        for (guint i = 0; i < solids->len; i++) {
            const char *named = NULL;
            if (hk_find_group_box(project, solids->pdata[i], &named) != group || (box && !g_str_equal(named, box)))
                continue;
            g_autofree char *renamed = g_strconcat(new_group, ".", box ? new_box : named, NULL);
            hk_set_text((char **)&solids->pdata[i], renamed);
        }
    }
}

static void drop_missing_sprite(const HkProject *project, char **name)
{
    if (*name && !hk_project_find_sprite(project, *name))
        hk_set_text(name, NULL);
}

void hk_edit_drop_dangling(HkEdit *edit)
{
    HkProject *project = edit->project;
    for (guint i = project->groups->len; i-- > 0;) {
        HkGroup *group = project->groups->pdata[i];
        drop_from_group(project, group);
        if (group->sprites->len == 0)
            g_ptr_array_remove_index(project->groups, i);
    }
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        drop_solids(project, group, group->solids);
        drop_solids(project, group, group->platforms);
    }
    for (guint i = project->checks->len; i-- > 0;) {
        const HkCheck *check = project->checks->pdata[i];
        if (!side_exists(project, &check->a) || !side_exists(project, &check->b)) {
            g_ptr_array_remove_index(project->checks, i);
            edit->dropped_checks++;
        }
    }
    for (guint i = 0; i < project->maps->len; i++)
        drop_missing_sprite(project, &((HkMap *)project->maps->pdata[i])->tileset);
    hk_record_drop_unused(project);
    drop_missing_sprite(project, &project->export_options.sprite);
    drop_missing_sprite(project, &project->play.player);
    drop_missing_sprite(project, &project->play.shot);
    if (project->play.map && !hk_project_find_map(project, project->play.map))
        hk_set_text(&project->play.map, NULL);
}

void hk_edit_add_group(HkEdit *edit, const char *name)
{
    g_autofree char *unused = hk_unused_name(edit->project->groups, name);
    HkGroup *group = hk_project_add_group(edit->project, unused, NEW_GROUP_SLOTS);
    hk_names_set(group->sprites, hk_cursor_sprite(edit->project, edit->cursor)->name, true);
    edit->cursor.group = (int)edit->project->groups->len - 1;
    edit->cursor.on_check = false;
}

void hk_edit_rename_group(HkEdit *edit, const char *name)
{
    HkGroup *group = hk_cursor_group(edit->project, edit->cursor);
    hk_rename_solids(edit->project, group, NULL, name, NULL);
    g_autofree char *old = group->name;
    group->name = g_strdup(name);
    for (guint i = 0; i < edit->project->checks->len; i++) {
        HkCheck *check = edit->project->checks->pdata[i];
        hk_follow_rename(&check->a.group, old, name);
        hk_follow_rename(&check->b.group, old, name);
    }
}

void hk_edit_remove_group(HkEdit *edit)
{
    g_ptr_array_remove_index(edit->project->groups, (guint)edit->cursor.group);
    hk_edit_drop_dangling(edit);
}

void hk_edit_set_member(HkEdit *edit, const char *sprite, bool member)
{
    HkGroup *group = hk_cursor_group(edit->project, edit->cursor);
    hk_names_set(group->sprites, sprite, member);
    if (group->sprites->len == 0)
        hk_fail(&edit->error, "group %s: it needs a sprite. Add another first.", group->name);
    else
        hk_edit_drop_dangling(edit);
}

static void set_kind(HkGroup *group, bool world)
{
    group->world = world;
    if (!world) {
        group->fraction = group->fraction == 4 ? 0 : group->fraction;
        hk_set_text(&group->bind[HK_BIND_X_HI], NULL);
        hk_set_text(&group->bind[HK_BIND_Y_HI], NULL);
    }
}

/* False if they are of one kind already. */
static bool make_alike(HkGroup *a, HkGroup *b, bool world)
{
    bool differ = a->world != b->world;
    if (differ)
        set_kind(a->world == world ? b : a, world);
    return differ;
}

static bool make_solids_alike(const HkProject *project, HkGroup *group, const GPtrArray *solids, bool world)
{
    bool spread = false;
    const char *box = NULL;
    for (guint i = 0; i < solids->len; i++)
        spread |= make_alike(group, hk_find_group_box(project, solids->pdata[i], &box), world);
    return spread;
}

void hk_edit_set_world(HkEdit *edit, bool world)
{
    HkProject *project = edit->project;
    set_kind(hk_cursor_group(project, edit->cursor), world);
    for (bool spread = true; spread;) {
        spread = false;
        for (guint i = 0; i < project->checks->len; i++) {
            const HkCheck *check = project->checks->pdata[i];
            spread |= make_alike(hk_project_find_group(project, check->a.group),
                                 hk_project_find_group(project, check->b.group), world);
        }
        for (guint i = 0; i < project->groups->len; i++) {
            HkGroup *group = project->groups->pdata[i];
            spread |= make_solids_alike(project, group, group->solids, world);
            spread |= make_solids_alike(project, group, group->platforms, world);
        }
    }
}

void hk_edit_set_fraction(HkEdit *edit, int fraction)
{
    HkProject *project = edit->project;
    if (fraction == 4)
        hk_edit_set_world(edit, true);
    hk_cursor_group(project, edit->cursor)->fraction = fraction;
    for (bool spread = true; spread;) {
        spread = false;
        for (guint i = 0; i < project->checks->len; i++) {
            const HkCheck *check = project->checks->pdata[i];
            HkGroup *a = hk_project_find_group(project, check->a.group),
                    *b = hk_project_find_group(project, check->b.group);
            if ((a->fraction == 4) == (b->fraction == 4))
                continue;
            ((a->fraction == 4) == (fraction == 4) ? b : a)->fraction = fraction;
            spread = true;
        }
    }
}

static bool side_is(const HkCheckSide *side, const HkGroup *group, const char *box)
{
    return g_str_equal(side->group, group->name) && g_str_equal(side->box, box);
}

static bool is_checked(const HkProject *project, const HkGroup *a, const char *a_box, const HkGroup *b,
                       const char *b_box)
{
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        if ((side_is(&check->a, a, a_box) && side_is(&check->b, b, b_box)) ||
            (side_is(&check->b, a, a_box) && side_is(&check->a, b, b_box)))
            return true;
    }
    return false;
}

static bool add_check_between(HkProject *project, const HkGroup *a, const HkGroup *b)
{
    if (hk_group_last(a) != hk_group_last(b) || (a == b && a->slots < 2))
        return false;
    g_autoptr(GPtrArray) a_boxes = hk_group_box_names(project, a);
    g_autoptr(GPtrArray) b_boxes = hk_group_box_names(project, b);
    for (guint i = 0; i < a_boxes->len; i++)
        for (guint j = 0; j < b_boxes->len; j++)
            if (!is_checked(project, a, a_boxes->pdata[i], b, b_boxes->pdata[j])) {
                hk_project_add_check(project, a->name, a_boxes->pdata[i], b->name, b_boxes->pdata[j]);
                return true;
            }
    return false;
}

void hk_edit_add_check(HkEdit *edit)
{
    const GPtrArray *groups = edit->project->groups;
    /* Two different groups come before a group against itself. */
    for (guint distance = 1; distance <= groups->len; distance++)
        for (guint i = 0; i < groups->len; i++)
            if (add_check_between(edit->project, groups->pdata[i], groups->pdata[(i + distance) % groups->len])) {
                edit->cursor.check = (int)edit->project->checks->len - 1;
                edit->cursor.on_check = true;
                return;
            }
    hk_fail(&edit->error, "No pair of boxes is left to check. Add a group, or give a group's sprites a box.");
}

void hk_edit_remove_check(HkEdit *edit)
{
    g_ptr_array_remove_index(edit->project->checks, (guint)edit->cursor.check);
}

void hk_edit_set_check_group(HkEdit *edit, HkCheckSide *side, const char *group)
{
    g_autoptr(GPtrArray) boxes = hk_group_box_names(edit->project, hk_project_find_group(edit->project, group));
    if (boxes->len == 0) {
        hk_fail(&edit->error, "group %s: none of its sprites has a box", group);
        return;
    }
    hk_set_text(&side->group, group);
    if (!hk_names_have(boxes, side->box))
        hk_set_text(&side->box, boxes->pdata[0]);
}
