/* The map routines against hitkit/tiles.h. */
#include "editor/proof/actor.h"

#include "sdk/text/error.h"

/* A pixel on the map or just off it; often at its edge, and now and then anywhere in the field. */
static int map_spot(HkVerification *verification, int pixels, int last)
{
    const HkRange ranges[] = {{0, pixels}, {0, pixels},      {0, pixels},  {0, pixels},
                              {0, 0},      {pixels, pixels}, {last, last}, {0, last}};
    HkRange range = ranges[hk_random_below(&verification->random, G_N_ELEMENTS(ranges))];
    return hk_verify_between(verification, MIN(range.least, last), MIN(range.most, last));
}

static bool verify_points(HkVerification *verification, const HkTiles *tiles, int scenes, GError **error)
{
    for (int scene = 0; scene < scenes; scene++, verification->calls++) {
        HkArguments at = {.has_point = true};
        at.x = (map_spot(verification, tiles->width * tiles->cell, HK_WORLD_LAST) - scene % 2) & HK_WORLD_LAST;
        at.y = (map_spot(verification, tiles->height * tiles->cell, HK_WORLD_LAST) - scene / 2 % 2) & HK_WORLD_LAST;
        HkAnswer answer = hk_rig_ask(verification->rig, "hk_map", "at", at);
        if (!hk_verify_agree(&answer, "the answer", answer.value, hk_tiles_at(tiles, at.x, at.y), error))
            return hk_fail_in(error, "hk_map_at (%d, %d): ", at.x, at.y);
    }
    return true;
}

static bool verify_scene(const HkActor *actor, const HkTiles *tiles, GError **error)
{
    HkVerification *verification = actor->verification;
    HkRig *rig = verification->rig;
    int x = map_spot(verification, tiles->width * tiles->cell, actor->last);
    int y = map_spot(verification, tiles->height * tiles->cell, actor->last);
    HkSlot slot = hk_actor_slot_near(actor, x, y, actor->reach);
    HkArguments arguments = {.a = hk_random_below(&verification->random, actor->plan.slots)};
    arguments.step = hk_verify_step(verification);
    uint8_t floors = hk_random_below(&verification->random, 4) ? HK_TILE_FLOORS : HK_TILE_SOLID;
    hk_rig_bare(rig)->memory[(uint16_t)hk_rig_symbol(rig, "hk_map_floors")] = floors;
    hk_rig_set_slot(rig, actor->plan.group, arguments.a, slot);
    HkBody body = hk_actor_body(actor, slot);
    g_autofree char *who = hk_actor_describe(actor, arguments.a, slot);

    HkAnswer answer = hk_rig_ask(rig, actor->label, "map_flags", arguments);
    if (!hk_verify_agree(&answer, "the answer", answer.value, hk_tiles_under(tiles, body), error))
        return hk_fail_in(error, "%s_map_flags, %s: ", actor->label, who);

    unsigned touched = hk_tiles_move(tiles, &body, arguments.step, floors);
    answer = hk_rig_ask(rig, actor->label, "map_move", arguments);
    if (!hk_actor_agree_on_move(actor, arguments.a, &answer, body, touched, error))
        return hk_fail_in(error, "%s_map_move, %s, by (%d, %d) with floors %d: ", actor->label, who, arguments.step.dx,
                          arguments.step.dy, floors);
    verification->calls += 2;
    return true;
}

static bool verify_map(HkVerification *verification, const HkProject *project, int number, GError **error)
{
    HkTiles tiles = hk_map_tiles(project->maps->pdata[number]);
    int scenes = MAX(verification->scenes / (int)project->maps->len, 1);
    HkAnswer answer = hk_rig_ask(verification->rig, "hk_map", "select", (HkArguments){.a = number});
    int floors = hk_rig_bare(verification->rig)->memory[(uint16_t)hk_rig_symbol(verification->rig, "hk_map_floors")];
    if (!hk_verify_agree(&answer, "hk_map_floors", floors, HK_TILE_FLOORS, error))
        return hk_fail_in(error, "hk_map_select: ");
    if (!verify_points(verification, &tiles, scenes, error))
        return false;

    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        for (guint k = 0; k < group->map_boxes->len; k++) {
            g_autoptr(HkActor) actor = hk_actor_new(verification, group->name, group->map_boxes->pdata[k]);
            for (int scene = 0; scene < scenes; scene++)
                if (!verify_scene(actor, &tiles, error))
                    return false;
        }
    }
    return true;
}

bool hk_verify_maps(HkVerification *verification, GError **error)
{
    const HkProject *project = hk_rig_unit(verification->rig)->project;
    for (guint i = 0; i < project->maps->len; i++)
        if (!verify_map(verification, project, (int)i, error))
            return hk_fail_in(error, "%s: map %s: ", hk_rig_unit(verification->rig)->target->title,
                              ((const HkMap *)project->maps->pdata[i])->name);
    return true;
}
