#include "sdk/project/validate.h"

#include "sdk/project/keys.h"
#include "sdk/text/text.h"

enum { BYTE_VALUES = 256 };

bool hk_validate_routine_box(const HkFrameView *view, const char *name, GError **error)
{
    HkBox box = hk_view_box(view, name);
    if (MAX(box.w, box.h) <= HK_MAX_GROUP_BOX_SIDE && MAX(box.x, box.y) <= HK_MAX_GROUP_BOX_OFFSET)
        return true;
    g_autofree char *place = hk_view_place(view);
    if (MAX(box.w, box.h) > HK_MAX_GROUP_BOX_SIDE)
        return hk_fail(error, "%s: box \"%s\" is %dx%d; the routines take at most %d pixels a side", place, name, box.w,
                       box.h, HK_MAX_GROUP_BOX_SIDE);
    return hk_fail(error,
                   "%s: box \"%s\" starts %d pixels from the origin; the routines take at most %d. Move the origin.",
                   place, name, MAX(box.x, box.y), HK_MAX_GROUP_BOX_OFFSET);
}

/* A box that a routine will test: some frame has it, and it fits the routines' bytes. */
static bool validate_group_box(const HkProject *project, const HkGroup *group, const char *name, GError **error)
{
    g_autoptr(GArray) views = hk_group_frames(project, group);
    g_autoptr(GPtrArray) boxes = g_ptr_array_new();
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!hk_validate_routine_box(view, name, error))
            return false;
        for (guint j = 0; view->frame && j < view->frame->boxes->len; j++) {
            HkNamedBox *box = view->frame->boxes->pdata[j];
            if (!hk_find_named(boxes, box->name))
                g_ptr_array_add(boxes, box);
        }
    }
    return hk_require_named(boxes, "box", name, error) || hk_fail_in(error, "in the sprites of %s: ", group->name);
}

static bool listed_once(const GPtrArray *names, guint index, GError **error)
{
    for (guint i = 0; i < index; i++) {
        if (g_str_equal(names->pdata[i], names->pdata[index]))
            return hk_fail(error, "\"%s\" is listed twice", (const char *)names->pdata[i]);
    }
    return true;
}

static bool validate_group_boxes(const HkProject *project, const HkGroup *group, const GPtrArray *names, GError **error)
{
    for (guint i = 0; i < names->len; i++) {
        if (!listed_once(names, i, error) || !validate_group_box(project, group, names->pdata[i], error))
            return false;
    }
    return true;
}

static bool validate_bindings(const HkGroup *group, GError **error)
{
    return group->world || (!group->bind[HK_BIND_X_HI] && !group->bind[HK_BIND_Y_HI]) ||
           hk_fail(error, "bind: only a group with \"world\": true has high bytes");
}

static bool validate_frame_count(const HkProject *project, const HkGroup *group, GError **error)
{
    g_autoptr(GArray) views = hk_group_frames(project, group);
    if (views->len <= BYTE_VALUES)
        return true;
    int frames = 0;
    for (guint i = 0; i < views->len; i++)
        frames += g_array_index(views, HkFrameView, i).frame != NULL;
    int most = BYTE_VALUES - (group->empty != HK_NEVER_EMPTY);
    if (frames > most)
        return hk_fail(error, "its sprites have %d frames, and a slot's byte holds %d. Split the group.", frames, most);
    return hk_fail(error, "its %d frames do not fit around the empty value %d. Use 0 or 255.", frames, group->empty);
}

static bool validate_group(const HkProject *project, const HkGroup *group, GError **error)
{
    if (!hk_keys_validate(&hk_group_keys, group, error) ||
        (group->empty != HK_NEVER_EMPTY && !hk_validate_range("\"empty\"", group->empty, 0, 255, error)) ||
        !validate_bindings(group, error))
        return false;
    if (group->sprites->len == 0 || group->sprites->len > BYTE_VALUES)
        return hk_fail(error, "it has %u sprites; a group needs from 1 to %d", group->sprites->len, BYTE_VALUES);
    for (guint i = 0; i < group->sprites->len; i++) {
        if (!hk_require_named(project->sprites, "sprite", group->sprites->pdata[i], error) ||
            !listed_once(group->sprites, i, error))
            return false;
    }
    return validate_frame_count(project, group, error) &&
           validate_group_boxes(project, group, group->point_boxes, error) &&
           validate_group_boxes(project, group, group->map_boxes, error);
}

bool hk_validate_groups(const HkProject *project, GError **error)
{
    if (!hk_validate_range("the number of groups", (int)project->groups->len, 0, HK_MAX_GROUPS, error) ||
        !hk_validate_names(project->groups, "group", error))
        return false;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (!validate_group(project, group, error))
            return hk_fail_in(error, "group %s: ", group->name);
    }
    return true;
}

static bool validate_side(const HkProject *project, const HkCheckSide *side, GError **error)
{
    return hk_require_named(project->groups, "group", side->group, error) &&
           validate_group_box(project, hk_project_find_group(project, side->group), side->box, error);
}

static bool validate_report(char *const report[HK_REPORT_COUNT], GError **error)
{
    if (!report[HK_REPORT_A] != !report[HK_REPORT_B] || (report[HK_REPORT_FULL] && !report[HK_REPORT_A]))
        return hk_fail(error, "report: a list of hits needs both \"a\" and \"b\"");
    if ((report[HK_REPORT_A] && !report[HK_REPORT_HITS]) || (report[HK_REPORT_HITS] && !report[HK_REPORT_ROUTINE]))
        return hk_fail(error, "report: it needs the labels of the \"routine\" and of its number of \"hits\"");
    return true;
}

static bool validate_check(const HkProject *project, const HkCheck *check, GHashTable *labels, GError **error)
{
    if (!hk_keys_validate(&hk_check_keys, check, error) || !validate_side(project, &check->a, error) ||
        !validate_side(project, &check->b, error) || !validate_report(check->report, error))
        return false;
    if (hk_project_find_group(project, check->a.group)->world != hk_project_find_group(project, check->b.group)->world)
        return hk_fail(error, "one group has world positions and the other has not. Set \"world\" on both or neither.");
    if (check->use & HK_USE_TEST && hk_project_find_group(project, check->a.group)->world)
        return hk_fail(error, "\"use\": world groups have no test routine. Use pair.");
    if (check->use == 0)
        return hk_fail(error, "\"use\" lists no routine");
    g_autofree char *label = hk_check_label(project, check);
    return g_hash_table_add(labels, g_ascii_strdown(label, -1)) ||
           hk_fail(error, "an earlier check is also exported as %s. Remove one, or give it a \"name\".", label);
}

bool hk_validate_checks(const HkProject *project, GError **error)
{
    if (!hk_validate_range("the number of checks", (int)project->checks->len, 0, HK_MAX_CHECKS, error))
        return false;
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        if (!validate_check(project, check, labels, error))
            return hk_fail_in(error, "check %s.%s against %s.%s: ", check->a.group, check->a.box, check->b.group,
                              check->b.box);
    }
    return true;
}
