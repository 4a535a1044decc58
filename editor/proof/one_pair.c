#include "editor/proof/one_pair.h"

#include "sdk/text/error.h"

static const char *const names[] = {"first", "second"};

static HkGroup *add_group(HkProject *project, const char *name, HkBox offsets, bool world)
{
    HkSprite *sprite = hk_project_add_sprite(project, name, HK_MAX_SPRITE_SIDE, HK_MAX_SPRITE_SIDE);
    sprite->origin_x = MAX(-offsets.x, 0);
    sprite->origin_y = MAX(-offsets.y, 0);
    HkBox box = {MAX(offsets.x, 0), MAX(offsets.y, 0), MAX(offsets.w, 1), MAX(offsets.h, 1)};
    hk_frame_set_box(hk_pose_add_frame(hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE)), "box", box);

    HkGroup *group = hk_project_add_group(project, name, 1);
    g_ptr_array_add(group->sprites, g_strdup(name));
    group->world = world;
    return group;
}

bool hk_one_pair_run(HkTargetId target, HkBuild build, bool world, const HkPlacedBox boxes[2], HkPairAnswer *answer,
                     GError **error)
{
    g_autoptr(HkProject) project = hk_project_new();
    project->export_options.build = build;
    const HkGroup *groups[2];
    for (int i = 0; i < 2; i++)
        groups[i] = add_group(project, names[i], boxes[i].offsets, world);
    hk_project_add_check(project, names[0], "box", names[1], "box")->use = HK_USE_PAIR;
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return false;

    for (int i = 0; i < 2; i++)
        hk_rig_set_slot(rig, groups[i], 0,
                        (HkSlot){boxes[i].x, boxes[i].y, .frame = boxes[i].offsets.w ? 0 : groups[i]->empty});
    answer->place_cycles = hk_rig_place(rig, 0);
    answer->pair_cycles = hk_rig_pair(rig, 0, 0, 0, &answer->hit);
    return (answer->place_cycles >= 0 && answer->pair_cycles >= 0) ||
           hk_fail(error, "%s: the routine does not return", hk_target(target)->title);
}
