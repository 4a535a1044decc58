#include "editor/gtk/audit/pair_words.h"

#include "editor/gtk/widgets/panel.h"
#include "sdk/project/lookup.h"
#include "sdk/text/text.h"

static const struct {
    const char *title, *meaning;
} verdicts[] = {
    [HK_AUDIT_CLEAR] = {"Clear", "Neither the boxes nor the pixels touch."},
    [HK_AUDIT_FALSE_HIT] = {"False hit", "The boxes hit, but no pixels touch."},
    [HK_AUDIT_MISSED] = {"Missed contact", "Pixels touch, but the boxes do not hit."},
    [HK_AUDIT_TRUE_HIT] = {"True hit", "The boxes hit, and pixels touch."},
};

const char *hk_verdict_title(HkAuditVerdict verdict)
{
    return verdicts[verdict].title;
}

const char *hk_verdict_meaning(HkAuditVerdict verdict)
{
    return verdicts[verdict].meaning;
}

int hk_verdict_count(const HkAudit *audit, HkAuditVerdict verdict)
{
    if (verdict == HK_AUDIT_TRUE_HIT)
        return audit->box_hits - audit->false_hits;
    return verdict == HK_AUDIT_FALSE_HIT ? audit->false_hits : audit->missed;
}

char *hk_pair_describe_box(const HkPair *pair, bool suggested)
{
    HkAuditSuggestion present = {pair->sides[HK_PAIR_MOVING].box, pair->audit->false_hits, pair->audit->missed};
    HkAuditSuggestion shown = suggested ? pair->suggestion : present;
    if (shown.box.w == 0)
        return g_strdup("None");
    if (suggested && !hk_pair_has_news(pair))
        return g_strdup("The box as it is");
    return g_strdup_printf("%d × %d at %d, %d: %d false hit%s, %d missed", shown.box.w, shown.box.h, shown.box.x,
                           shown.box.y, shown.false_hits, hk_plural(shown.false_hits), shown.missed);
}

/* The other pose that shows the moving frame, flipped. */
static const HkPose *twin_pose(const HkFrameView *view)
{
    g_autoptr(GArray) views = hk_sprite_frames(view->sprite);
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *other = &g_array_index(views, HkFrameView, i);
        if (other->frame == view->frame && other->pose != view->pose)
            return other->pose;
    }
    return NULL;
}

char *hk_pair_note(const HkPair *pair)
{
    for (HkPairSide side = 0; side < HK_PAIR_SIDES; side++) {
        const char *which = side == HK_PAIR_MOVING ? "moving" : "still";
        if (pair->sides[side].art.w == 0)
            return g_strdup_printf("The %s frame has no pixels, so every hit counts as false.", which);
        if (pair->sides[side].box.w == 0)
            return g_strdup_printf("The %s frame lacks the box, so every contact counts as missed.", which);
    }
    const HkFrameView *view = &pair->sides[HK_PAIR_MOVING].view;
    const HkPose *twin = hk_pair_has_news(pair) ? twin_pose(view) : NULL;
    if (!twin)
        return NULL;
    g_autofree char *place = hk_pose_place(view->sprite, twin);
    g_autofree char *shown = hk_printable(place);
    return g_strdup_printf("Its mirror image, “%s”, changes with it.", shown);
}
