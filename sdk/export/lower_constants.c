/* Frame numbers by name. */
#include "sdk/export/lower.h"

#include "sdk/project/lookup.h"
#include "sdk/text/text.h"

static bool is_plain(const HkPose *pose)
{
    return !pose->animation && pose->direction == HK_DIRECTION_NONE;
}

char *hk_pose_label(const HkSprite *sprite, const HkPose *pose)
{
    /* The sprite's bare name could be a register, or one of the game's own labels. */
    g_autofree char *words = is_plain(pose) ? g_strconcat(sprite->name, " pose", NULL) : hk_pose_place(sprite, pose);
    return hk_label(words);
}

static void lower_sprite(HkUnit *unit, const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    g_autofree char *name = hk_label(sprite->name);
    hk_unit_heading(unit, "%s: each pose's first frame, and how many it has", sprite->name);
    hk_unit_constant(unit, sprite->name, (int)views->len, "%s_frame_count", name)->flags = HK_ITEM_OPTIONAL;
    HkItem *count = NULL;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (view->index == 0 || !count) {
            g_autofree char *origin = hk_pose_place(sprite, view->pose);
            g_autofree char *label = hk_pose_label(sprite, view->pose);
            hk_unit_constant(unit, origin, (int)i, "%s", label)->flags = HK_ITEM_OPTIONAL;
            count = hk_unit_constant(unit, origin, 0, "%s_count", label);
            count->flags = HK_ITEM_OPTIONAL;
        }
        count->value++;
    }
}

static void lower_group(HkUnit *unit, const HkGroup *group)
{
    g_autoptr(GArray) views = hk_group_frames(unit->project, group);
    /* The states of slots that face left are no values of the frame byte. */
    guint count = MIN(views->len, HK_STATE_LEFT);
    while (count > 0 && !g_array_index(views, HkFrameView, count - 1).frame)
        count--;
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL); /* sprites and poses, which many values may share */
    g_autofree char *name = hk_label(group->name);
    g_autofree char *origin = g_strdup_printf("group %s", group->name);
    hk_unit_heading(unit, "Group %s: the values of a slot's frame byte", group->name);
    /* The routines use these three. */
    unsigned flags = unit->options.parts & HK_PART_ROUTINES ? 0 : HK_ITEM_OPTIONAL;
    hk_unit_constant(unit, origin, group->slots, "%s_slots", name)->flags = flags;
    hk_unit_constant(unit, origin, (int)count, "%s_frames", name)->flags = flags;
    if (group->empty != HK_NEVER_EMPTY)
        hk_unit_constant(unit, origin, group->empty, "%s_empty", name)->flags = flags;
    for (guint i = 0; i < count; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!view->frame || !g_hash_table_add(named, (void *)view->pose))
            continue;
        g_autofree char *sprite = hk_label(view->sprite->name);
        g_autofree char *pose = hk_pose_label(view->sprite, view->pose);
        g_autofree char *place = g_strdup_printf("%s, sprite %s", origin, view->sprite->name);
        if (g_hash_table_add(named, (void *)view->sprite))
            hk_unit_constant(unit, place, (int)i, "%s_%s", name, sprite)->flags = HK_ITEM_OPTIONAL;
        if (!is_plain(view->pose) || view->sprite->poses->len > 1)
            hk_unit_constant(unit, place, (int)i, "%s_%s", name, pose)->flags = HK_ITEM_OPTIONAL;
    }
}

void hk_lower_frame_constants(HkUnit *unit)
{
    for (guint i = 0; i < unit->project->sprites->len; i++)
        lower_sprite(unit, unit->project->sprites->pdata[i]);
    for (guint i = 0; i < unit->project->groups->len; i++)
        lower_group(unit, unit->project->groups->pdata[i]);
}
