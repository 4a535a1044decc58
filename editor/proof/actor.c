#include "editor/proof/actor.h"

#include "sdk/text/error.h"

HkActor *hk_actor_new(HkVerification *verification, const char *group, const char *box)
{
    const HkProject *project = hk_rig_unit(verification->rig)->project;
    HkActor *actor = g_new0(HkActor, 1);
    actor->verification = verification;
    hk_body_plan_init(&actor->plan, project, hk_project_find_group(project, group), box);
    actor->views = hk_group_frames(project, actor->plan.group);
    actor->label = g_strdup(actor->plan.label);
    actor->last = hk_group_last(actor->plan.group);
    actor->reach = MAX(MAX(actor->plan.axis[HK_AXIS_X].size.most, actor->plan.axis[HK_AXIS_Y].size.most), 1);
    return actor;
}

void hk_actor_free(HkActor *actor)
{
    if (!actor)
        return;
    hk_body_plan_clear(&actor->plan);
    g_array_unref(actor->views);
    g_free(actor->label);
    g_free(actor);
}

int hk_verify_between(HkVerification *verification, int least, int most)
{
    return least + hk_random_below(&verification->random, most - least + 1);
}

static int random_speed(HkVerification *verification)
{
    static const HkRange ranges[] = {{-1, 1},   {-4, 4},     {-4, 4},      {-20, 20},
                                     {-20, 20}, {-128, 127}, {-128, -127}, {126, 127}};
    HkRange range = ranges[hk_random_below(&verification->random, G_N_ELEMENTS(ranges))];
    return hk_verify_between(verification, range.least, range.most);
}

HkStep hk_verify_step(HkVerification *verification)
{
    int dx = random_speed(verification);
    return (HkStep){dx, random_speed(verification)};
}

int hk_actor_spot(const HkActor *actor)
{
    int anywhere = hk_verify_between(actor->verification, 0, actor->last);
    int in_first_page = anywhere & UINT8_MAX;
    const int spots[] = {0,
                         actor->last,
                         anywhere,
                         anywhere,
                         anywhere & ~UINT8_MAX,
                         in_first_page,
                         actor->last - in_first_page,
                         actor->last / 2};
    return spots[hk_random_below(&actor->verification->random, G_N_ELEMENTS(spots))];
}

static int coordinate_near(const HkActor *actor, int centre, int spread)
{
    static const int disguises[] = {256, -256, 512, 32768};
    HkVerification *verification = actor->verification;
    int value = centre + hk_verify_between(verification, -spread, spread);
    int roll = hk_random_below(&verification->random, 40);
    if (roll < (int)G_N_ELEMENTS(disguises))
        value += disguises[roll];
    return roll < 20 ? value & actor->last : CLAMP(value, 0, actor->last);
}

int hk_verify_state(HkVerification *verification, const HkGroup *group, const GArray *views)
{
    uint32_t *random = &verification->random;
    int state = hk_group_empty_state(group);
    if (state != HK_NEVER_EMPTY && hk_random_below(random, 10) == 0)
        return state;
    if (group->values->len > 0 && hk_random_below(random, 10) == 0)
        return hk_random_below(random, HK_STATE_LEFT) & group->frame_mask;
    do
        state = hk_random_below(random, (int)views->len);
    while (!g_array_index(views, HkFrameView, state).frame);
    return state;
}

char *hk_verify_entry(HkVerification *verification, const HkGroup *group, const char *name, HkArguments *arguments)
{
    if (!group->by_address || hk_rig_unit(verification->rig)->target->cpu_id != HK_CPU_Z80 ||
        hk_random_below(&verification->random, 2))
        return g_strdup(name);
    arguments->record = hk_rig_record(verification->rig, group, arguments->a);
    arguments->a = hk_random_below(&verification->random, 256);
    return g_strconcat(name, "_ix", NULL);
}

HkSlot hk_actor_slot_near(const HkActor *actor, int x, int y, int spread)
{
    HkSlot slot = {.frame = hk_verify_state(actor->verification, actor->plan.group, actor->views)};
    if (actor->plan.group->fraction) {
        slot.x_sub = hk_random_below(&actor->verification->random, 256);
        slot.y_sub = hk_random_below(&actor->verification->random, 256);
    }
    HkBox box = actor->plan.boxes[slot.frame];
    slot.x = coordinate_near(actor, x - box.x - box.w / 2, spread);
    slot.y = coordinate_near(actor, y - box.y - box.h / 2, spread);
    return slot;
}

HkBody hk_actor_body(const HkActor *actor, HkSlot slot)
{
    return (HkBody){actor->plan.boxes[slot.frame], slot.x, slot.y, actor->last};
}

HkRect hk_actor_rect(const HkActor *actor, HkSlot slot)
{
    return hk_place(actor->plan.boxes[slot.frame], slot.x, slot.y, actor->last);
}

char *hk_actor_describe(const HkActor *actor, int index, HkSlot slot)
{
    return g_strdup_printf("%s[%d] at (%d, %d) with frame %d", actor->plan.group->name, index, slot.x, slot.y,
                           slot.frame);
}

bool hk_verify_agree(const HkAnswer *answer, const char *what, int got, int right, GError **error)
{
    if (answer->cycles < 0)
        return hk_fail(error, "it did not return");
    return got == right || hk_fail(error, "%s is %d, and should be %d", what, got, right);
}
