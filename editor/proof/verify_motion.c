/* The slide routines against hitkit/motion.h. */
#include "editor/proof/actor.h"

#include "sdk/text/error.h"

/* One slot of a among all of b's. */
typedef struct {
    const HkActor *a, *b;
    const char *label;
    HkArguments arguments;
    HkSlot mover, others[HK_MAX_SLOTS];
} Scene;

static bool is_itself(const Scene *scene, int other)
{
    return scene->a->plan.group == scene->b->plan.group && other == scene->arguments.a;
}

static HkRect other_rect(const Scene *scene, int other)
{
    return is_itself(scene, other) ? (HkRect){0, 0, -1, -1} : hk_actor_rect(scene->b, scene->others[other]);
}

/* Scatters b's slots along a's way. */
static void set_scene(Scene *scene, bool moving)
{
    HkVerification *verification = scene->a->verification;
    HkStep step = moving ? hk_verify_step(verification) : (HkStep){0, 0};
    int x = hk_actor_spot(scene->a);
    int y = hk_actor_spot(scene->a);
    int spread = hk_verify_between(verification, 1, (scene->a->reach + scene->b->reach) / 2 + 1);
    scene->arguments = (HkArguments){.step = step};
    scene->arguments.a = hk_random_below(&verification->random, scene->a->plan.slots);
    scene->arguments.b = hk_random_below(&verification->random, scene->b->plan.slots);
    for (int i = 0; i < scene->b->plan.slots; i++) {
        int eighths = hk_verify_between(verification, 0, 9);
        scene->others[i] = hk_actor_slot_near(scene->b, x + step.dx * eighths / 8, y + step.dy * eighths / 8, spread);
        hk_rig_set_slot(verification->rig, scene->b->plan.group, i, scene->others[i]);
    }
    scene->mover = hk_actor_slot_near(scene->a, x, y, spread / 2);
    hk_rig_set_slot(verification->rig, scene->a->plan.group, scene->arguments.a, scene->mover);
}

static bool verify_slide(Scene *scene, GError **error)
{
    HkVerification *verification = scene->a->verification;
    if (hk_random_below(&verification->random, 2))
        scene->arguments.b = HK_ALL_SLOTS;
    HkRect solids[HK_MAX_SLOTS];
    size_t count = 0;
    for (int i = 0; i < scene->b->plan.slots; i++)
        if (scene->arguments.b == HK_ALL_SLOTS || scene->arguments.b == i)
            solids[count++] = other_rect(scene, i);
    HkBody body = hk_actor_body(scene->a, scene->mover);
    unsigned touched = hk_slide(&body, scene->arguments.step, solids, count);
    HkAnswer answer = hk_rig_ask(verification->rig, scene->label, "slide", scene->arguments);
    return hk_actor_agree_on_move(scene->a, scene->arguments.a, &answer, body, touched, error);
}

static bool blame(const Scene *scene, const char *routine, GError **error)
{
    g_autofree char *mover = hk_actor_describe(scene->a, scene->arguments.a, scene->mover);
    g_autoptr(GString) others = g_string_new(NULL);
    for (int i = 0; i < scene->b->plan.slots; i++) {
        if (scene->arguments.b != i && scene->arguments.b != HK_ALL_SLOTS)
            continue;
        g_autofree char *other = hk_actor_describe(scene->b, i, is_itself(scene, i) ? scene->mover : scene->others[i]);
        g_string_append_printf(others, "%s%s", others->len ? ", " : "", other);
    }
    return hk_fail_in(error, "%s: %s_%s, %s, moving by (%d, %d), against %s: ",
                      hk_rig_unit(scene->a->verification->rig)->target->title, scene->label, routine, mover,
                      scene->arguments.step.dx, scene->arguments.step.dy, others->str);
}

static bool verify_check(HkVerification *verification, const HkProject *project, const HkCheck *check, GError **error)
{
    static const struct {
        HkUse use;
        const char *name;
        bool (*verify)(Scene *scene, GError **error);
    } routines[] = {
        {HK_USE_SLIDE, "slide", verify_slide},
    };
    g_autoptr(HkActor) a = hk_actor_new(verification, check->a.group, check->a.box);
    g_autoptr(HkActor) b = hk_actor_new(verification, check->b.group, check->b.box);
    g_autofree char *label = hk_check_label(project, check);
    Scene scene = {.a = a, .b = b, .label = label};
    for (size_t i = 0; i < G_N_ELEMENTS(routines); i++) {
        for (int n = 0; check->use & routines[i].use && n < verification->scenes; n++, verification->calls++) {
            set_scene(&scene, routines[i].use != HK_USE_PIXEL);
            if (!routines[i].verify(&scene, error))
                return blame(&scene, routines[i].name, error);
        }
    }
    return true;
}

bool hk_verify_motion(HkVerification *verification, GError **error)
{
    const HkProject *project = hk_rig_unit(verification->rig)->project;
    for (guint i = 0; i < project->checks->len; i++)
        if (!verify_check(verification, project, project->checks->pdata[i], error))
            return false;
    return true;
}
