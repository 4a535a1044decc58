/* The swept, pixel and point routines against hitkit/motion.h and hitkit/mask.h. */
#include "editor/proof/actor.h"

#include "sdk/routines/pairs/pairs.h"
#include "sdk/text/error.h"

#include <hitkit/mask.h>

/* A slot of a, and one of b near its way. */
typedef struct {
    const HkActor *a, *b;
    const char *label;
    HkArguments arguments;
    HkSlot mover, other;
    HkRect target; /* empty if they are one slot */
} Scene;

static void set_scene(Scene *scene, bool moving)
{
    HkVerification *verification = scene->a->verification;
    const HkGroup *a = scene->a->plan.group, *b = scene->b->plan.group;
    HkStep step = moving ? hk_verify_step(verification) : (HkStep){0, 0};
    int x = hk_actor_spot(scene->a);
    int y = hk_actor_spot(scene->a);
    int spread = hk_verify_between(verification, 1, (scene->a->reach + scene->b->reach) / 2 + 1);
    int eighths = hk_verify_between(verification, 0, 9);
    scene->arguments = (HkArguments){.step = step};
    scene->arguments.a = hk_random_below(&verification->random, a->slots);
    scene->arguments.b = hk_random_below(&verification->random, b->slots);
    HkSlot other = hk_actor_slot_near(scene->b, x + step.dx * eighths / 8, y + step.dy * eighths / 8, spread);
    hk_rig_set_slot(verification->rig, b, scene->arguments.b, other);
    scene->mover =
        hk_rig_set_slot(verification->rig, a, scene->arguments.a, hk_actor_slot_near(scene->a, x, y, spread / 2));
    scene->other = hk_rig_get_slot(verification->rig, b, scene->arguments.b);
    bool itself = a == b && scene->arguments.a == scene->arguments.b;
    scene->target = itself ? (HkRect){0, 0, -1, -1} : hk_actor_rect(scene->b, scene->other);
}

static bool verify_swept(const Scene *scene, const HkAnswer *answer, GError **error)
{
    HkStep contact = scene->arguments.step, got = hk_rig_get_step(scene->a->verification->rig);
    bool hit = hk_sweep(hk_actor_body(scene->a, scene->mover), contact, scene->target, &contact);
    return hk_verify_agree(answer, "the answer", answer->carry, hit, error) &&
           hk_verify_agree(answer, "hk_dx", got.dx, contact.dx, error) &&
           hk_verify_agree(answer, "hk_dy", got.dy, contact.dy, error);
}

static GBytes *mask_of(const HkActor *actor, HkSlot slot)
{
    return hk_view_mask(&g_array_index(actor->views, HkFrameView, slot.frame), actor->plan.boxes[slot.frame]);
}

static bool verify_pixel(const Scene *scene, const HkAnswer *answer, GError **error)
{
    bool hit = hk_hit(hk_actor_rect(scene->a, scene->mover), scene->target);
    if (hit) {
        g_autoptr(GBytes) a = mask_of(scene->a, scene->mover);
        g_autoptr(GBytes) b = mask_of(scene->b, scene->other);
        hit = hk_masks_hit(hk_actor_body(scene->a, scene->mover), g_bytes_get_data(a, NULL),
                           hk_actor_body(scene->b, scene->other), g_bytes_get_data(b, NULL));
    }
    return hk_verify_agree(answer, "the answer", answer->carry, hit, error);
}

static bool try_scene(Scene *scene, bool swept, GError **error)
{
    HkVerification *verification = scene->a->verification;
    set_scene(scene, swept);
    HkArguments arguments = scene->arguments;
    g_autofree char *name = hk_verify_entry(verification, scene->a->plan.group, swept ? "swept" : "pixel", &arguments);
    HkAnswer answer = hk_rig_ask(verification->rig, scene->label, name, arguments);
    verification->calls++;
    if ((swept ? verify_swept : verify_pixel)(scene, &answer, error))
        return true;
    g_autofree char *mover = hk_actor_describe(scene->a, scene->arguments.a, scene->mover);
    g_autofree char *other = hk_actor_describe(scene->b, scene->arguments.b, scene->other);
    return hk_fail_in(error,
                      "%s: %s_%s, %s, moving by (%d, %d), against %s: ", hk_rig_unit(verification->rig)->target->title,
                      scene->label, name, mover, arguments.step.dx, arguments.step.dy, other);
}

static bool verify_check(HkVerification *verification, const HkProject *project, const HkCheck *check, GError **error)
{
    g_autoptr(HkActor) a = hk_actor_new(verification, check->a.group, check->a.box);
    g_autoptr(HkActor) b = hk_actor_new(verification, check->b.group, check->b.box);
    g_autofree char *label = hk_check_label(project, check);
    Scene scene = {.a = a, .b = b, .label = label};
    for (int i = 0; i < verification->scenes; i++)
        if ((check->use & HK_USE_SWEPT && !try_scene(&scene, true, error)) ||
            (check->use & HK_USE_PIXEL && !try_scene(&scene, false, error)))
            return false;
    return true;
}

static bool verify_point(HkVerification *verification, const HkGroup *group, const char *box, GError **error)
{
    g_autoptr(HkActor) actor = hk_actor_new(verification, group->name, box);
    for (int scene = 0; scene < verification->scenes; scene++, verification->calls++) {
        int index = hk_random_below(&verification->random, group->slots);
        HkArguments at = {.a = index, .has_point = true};
        at.x = (hk_actor_spot(actor) + hk_verify_between(verification, -2, 2)) & HK_WORLD_LAST;
        at.y = (hk_actor_spot(actor) + hk_verify_between(verification, -2, 2)) & HK_WORLD_LAST;
        HkSlot slot = hk_rig_set_slot(verification->rig, group, index,
                                      hk_actor_slot_near(actor, at.x, at.y, actor->reach / 2 + 1));
        g_autofree char *name = hk_verify_entry(verification, group, "point", &at);
        HkAnswer answer = hk_rig_ask(verification->rig, actor->label, name, at);
        bool inside = hk_rect_has_point(hk_actor_rect(actor, slot), at.x, at.y);
        if (!hk_verify_agree(&answer, "the answer", answer.carry, inside, error)) {
            g_autofree char *who = hk_actor_describe(actor, index, slot);
            return hk_fail_in(error, "%s: %s_%s (%d, %d), %s: ", hk_rig_unit(verification->rig)->target->title,
                              actor->label, name, at.x, at.y, who);
        }
    }
    return true;
}

bool hk_verify_pairs(HkVerification *verification, GError **error)
{
    const HkProject *project = hk_rig_unit(verification->rig)->project;
    for (guint i = 0; i < project->checks->len; i++)
        if (!verify_check(verification, project, project->checks->pdata[i], error))
            return false;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        for (guint k = 0; k < group->point_boxes->len; k++)
            if (!verify_point(verification, group, group->point_boxes->pdata[k], error))
                return false;
    }
    return true;
}
