#include "sdk/project/validate.h"

#include "sdk/project/binding.h"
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

/* A routine that is given a record in IX has no slot number, so every byte must be in that record. */
static bool validate_record(const HkGroup *group, GError **error)
{
    g_auto(HkSlotArray) x = hk_group_array(group, HK_BIND_X);
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        g_auto(HkSlotArray) other = hk_group_array(group, array);
        if (hk_group_has(group, array) &&
            (!group->bind[array] || !g_str_equal(other.label, x.label) || other.stride != x.stride ||
             other.offset < INT8_MIN || other.offset > INT8_MAX))
            return hk_fail(
                error,
                "bind: with \"by_address\", \"%s\" must be bound like \"x\": the same label and stride, and an "
                "offset below 128",
                hk_bind_words[array]);
    }
    return true;
}

static bool validate_storage(const HkGroup *group, GError **error)
{
    if (group->fraction % 4 || (group->fraction == 4 && !group->world))
        return hk_fail(error, "\"fraction\" is %d; it must be 8, or 4 in a group with \"world\": true",
                       group->fraction);
    if (!group->world && (group->bind[HK_BIND_X_HI] || group->bind[HK_BIND_Y_HI]))
        return hk_fail(error, "bind: only a group with \"world\": true has high bytes");
    for (HkBinding array = HK_BIND_X_SUB; array < HK_BIND_COUNT; array++)
        if (group->bind[array] && !hk_group_has(group, array))
            return hk_fail(error, "bind: \"%s\" needs %s", hk_bind_words[array],
                           array >= HK_BIND_VX && !group->step_boxes->len ? "\"step_boxes\"" : "\"fraction\": 8");
    if (group->bind[HK_BIND_LIVE] && group->empty == HK_NEVER_EMPTY)
        return hk_fail(error, "bind: \"live\" needs the value that makes a slot \"empty\"");
    return !group->by_address || validate_record(group, error);
}

static bool validate_values(const HkProject *project, const HkGroup *group, const HkFrameValues *values,
                            bool taken[BYTE_VALUES], GError **error)
{
    if (!g_ptr_array_find_with_equal_func(group->sprites, values->sprite, g_str_equal, NULL))
        return hk_fail(error, "\"%s\" is not one of the group's \"sprites\"", values->sprite);
    g_autoptr(GArray) views = hk_sprite_frames(hk_project_find_sprite(project, values->sprite));
    if (!hk_validate_range("the first value", values->first, 0, UINT8_MAX, error) ||
        !hk_validate_range("the last value", values->last, values->first, UINT8_MAX, error) ||
        !hk_validate_range("the first frame", values->first_frame, 0, (int)views->len - 1, error) ||
        !hk_validate_range("the last frame", values->last_frame, values->first_frame, (int)views->len - 1, error))
        return false;
    int count = values->last - values->first + 1, frames = values->last_frame - values->first_frame + 1;
    if (count % frames)
        return hk_fail(error, "%d values cannot be shared evenly among %d frames", count, frames);
    if (values->first & ~group->frame_mask)
        return hk_fail(error, "it has bits outside \"frame_mask\"");
    for (int value = values->first; value <= values->last; taken[value++] = true)
        if (taken[value] || value == hk_group_empty_state(group))
            return hk_fail(error, "%02x is %s", value, taken[value] ? "listed twice" : "the group's \"empty\" value");
    return true;
}

static bool validate_frames(const HkProject *project, const HkGroup *group, GError **error)
{
    bool taken[BYTE_VALUES] = {false};
    for (guint i = 0; i < group->values->len; i++) {
        const HkFrameValues *values = group->values->pdata[i];
        g_autofree char *range = hk_byte_range_text(values->first, values->last);
        if (!validate_values(project, group, values, taken, error))
            return hk_fail_in(error, "values: %s: ", range);
    }
    g_autoptr(GArray) views = hk_group_frames(project, group);
    bool two_sides = group->bind[HK_BIND_FACING];
    if (views->len == 0)
        return hk_fail(error, "with \"facing\" bound, its sprites need poses that do not face left");
    int frames = 0, last = 0;
    for (guint i = 0; i < views->len - (two_sides ? MIN(views->len - BYTE_VALUES, BYTE_VALUES) : 0); i++) {
        if (!g_array_index(views, HkFrameView, i).frame)
            continue;
        if (i < BYTE_VALUES && i & ~(guint)group->frame_mask)
            return hk_fail(error, "frame %u has bits outside \"frame_mask\". Give each frame its number in \"values\".",
                           i);
        frames++;
        last = (int)i;
    }
    int most = BYTE_VALUES - (group->empty != HK_NEVER_EMPTY && !group->bind[HK_BIND_LIVE]);
    if (frames > most)
        return hk_fail(error, "its sprites have %d frames, and a slot's byte holds %d. Split the group%s.", frames,
                       most, two_sides ? "" : ", or bind a \"facing\" byte");
    return last < BYTE_VALUES ||
           hk_fail(error, "its %d frames do not fit around the empty value %d. Use 0 or 255.", frames, group->empty);
}

static bool validate_solids(const HkProject *project, const HkGroup *group, const GPtrArray *solids, GError **error)
{
    for (guint i = 0; i < solids->len; i++) {
        const char *text = solids->pdata[i], *box;
        const HkGroup *other = hk_find_group_box(project, text, &box);
        if (!other)
            return hk_fail(error, "\"%s\" must name a group and a box, such as \"lifts.top\"", text);
        if (!listed_once(solids, i, error) || !validate_group_box(project, other, box, error))
            return false;
        if (other->world != group->world)
            return hk_fail(error, "%s: one group has world positions and the other has not", text);
        if (group->step_boxes->len == 0)
            return hk_fail(error, "%s: only \"step_boxes\" meet solid actors, and the group has none", text);
    }
    return true;
}

static bool validate_group(const HkProject *project, const HkGroup *group, GError **error)
{
    if (!hk_keys_validate(&hk_group_keys, group, error) ||
        (group->empty != HK_NEVER_EMPTY && !hk_validate_range("\"empty\"", group->empty, 0, 255, error)) ||
        !validate_storage(group, error))
        return false;
    if (group->flicker && !group->draw)
        return hk_fail(error, "\"flicker\" needs \"draw\": true");
    if (group->sprites->len == 0 || group->sprites->len > BYTE_VALUES)
        return hk_fail(error, "it has %u sprites; a group needs from 1 to %d", group->sprites->len, BYTE_VALUES);
    for (guint i = 0; i < group->sprites->len; i++) {
        if (!hk_require_named(project->sprites, "sprite", group->sprites->pdata[i], error) ||
            !listed_once(group->sprites, i, error))
            return false;
    }
    return validate_frames(project, group, error) && validate_group_boxes(project, group, group->point_boxes, error) &&
           validate_group_boxes(project, group, group->map_boxes, error) &&
           validate_group_boxes(project, group, group->step_boxes, error);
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
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (!validate_solids(project, group, group->solids, error) ||
            !validate_solids(project, group, group->platforms, error))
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
    if (hk_group_last(hk_project_find_group(project, check->a.group)) !=
        hk_group_last(hk_project_find_group(project, check->b.group)))
        return hk_fail(error,
                       "one group has 12.4 positions and the other has not. Set \"fraction\": 4 on both or neither.");
    if (check->wrap && check->use & ~(unsigned)HK_USE_BOXES)
        return hk_fail(error,
                       "\"wrap\" serves frame, test, pair and scan. Give swept, slide and pixel a check of their own.");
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
