#include "editor/debugger/watch/describe.h"

#include "sdk/text/text.h"

#include <jansson.h>

char *hk_describe_slot(const HkLiveBox *box)
{
    g_autofree char *name = g_strdup_printf("%s[%d]", box->group->group->name, box->slot);
    return hk_printable(name);
}

char *hk_describe_name(const HkLiveBox *box)
{
    g_autofree char *name = g_strdup_printf("%s[%d].%s", box->group->group->name, box->slot, hk_live_box_name(box));
    return hk_printable(name);
}

static char *describe_edges(HkRect rect)
{
    return g_strdup_printf("left %d, right %d, top %d, bottom %d", rect.left, rect.right, rect.top, rect.bottom);
}

static const char *why_empty(const HkLiveBox *box)
{
    if (box->slot >= box->group->group->slots)
        return "no such slot";
    if (!hk_probe_view(box->group, box->frame))
        return "an empty slot";
    return hk_live_box_is_cut_off(box) ? "wholly beyond the edge" : "no such box on this frame";
}

char *hk_describe_box(const HkLiveBox *box)
{
    g_autofree char *name = hk_describe_name(box);
    const HkFrameView *view = hk_probe_view(box->group, box->frame);
    if (!view)
        return g_strdup_printf("%s (%s)", name, why_empty(box));
    g_autofree char *place = hk_view_place(view);
    g_autofree char *shown = hk_printable(place);
    g_autofree char *edges = hk_rect_is_empty(box->rect) ? g_strdup(why_empty(box)) : describe_edges(box->rect);
    return g_strdup_printf("%s (%s; %s)", name, shown, edges);
}

char *hk_describe_pair(const HkLiveBox *a, const HkLiveBox *b)
{
    static const char *const sides[] = {"", "left", "right", "top", "bottom"};
    g_autofree char *a_name = hk_describe_name(a);
    g_autofree char *b_name = hk_describe_name(b);

    if (hk_rect_is_empty(a->rect) || hk_rect_is_empty(b->rect)) {
        bool first = hk_rect_is_empty(a->rect);
        return g_strdup_printf("%s hits nothing: %s", first ? a_name : b_name, why_empty(first ? a : b));
    }
    if (hk_hit(a->rect, b->rect)) {
        HkRect shared = hk_rect_shared(a->rect, b->rect);
        g_autofree char *edges = describe_edges(shared);
        return g_strdup_printf("%s and %s share %d by %d pixels (%s)", a_name, b_name, shared.right - shared.left + 1,
                               shared.bottom - shared.top + 1, edges);
    }
    HkSeparation apart = hk_separation(a->rect, b->rect);
    if (apart.gap == 0)
        return g_strdup_printf("%s touches the %s edge of %s, but shares no pixel", b_name, sides[apart.side], a_name);
    return g_strdup_printf("%s lies beyond the %s edge of %s, with %d free pixel%s between them", b_name,
                           sides[apart.side], a_name, apart.gap, apart.gap == 1 ? "" : "s");
}

/* The two faults that hand-written routines most often have. */
static const char *likely_cause(const HkContact *contact)
{
    const HkLiveBox *a = &contact->a, *b = &contact->b;
    bool cut_off = hk_live_box_is_cut_off(a) || hk_live_box_is_cut_off(b);
    if (contact->kind == HK_CONTACT_MISSED)
        return cut_off ? "; a box crosses the edge of the screen, so a sum may have wrapped" : "";
    if (hk_live_boxes_would_wrap(a, b))
        return "; they would hit if the screen wrapped at its edge";
    HkSeparation apart = hk_separation(a->rect, b->rect);
    if (apart.side != HK_SIDE_NONE && apart.gap == 0)
        return "; the routine may add the size where it should add the size less one";
    return "";
}

char *hk_describe_disagreement(const HkContact *contact)
{
    g_autofree char *a = hk_describe_box(&contact->a);
    g_autofree char *b = hk_describe_box(&contact->b);
    if (contact->a.group == contact->b.group && contact->a.slot == contact->b.slot)
        return g_strdup_printf("the game reported that %s hit its own slot", a);
    g_autofree char *why = hk_describe_pair(&contact->a, &contact->b);
    return g_strdup_printf("the game reported %s between %s and %s, though %s%s",
                           contact->kind == HK_CONTACT_INVENTED ? "a hit" : "no hit", a, b, why, likely_cause(contact));
}

char *hk_describe_contact(const HkContact *contact)
{
    g_autofree char *text = contact->kind == HK_CONTACT_HIT ? hk_describe_pair(&contact->a, &contact->b)
                                                            : hk_describe_disagreement(contact);
    return g_strdup_printf("frame %ld: %s", contact->frame, text);
}

static json_t *rect_to_json(HkRect rect)
{
    if (hk_rect_is_empty(rect))
        return json_null();
    return json_pack("{sisisisi}", "left", rect.left, "right", rect.right, "top", rect.top, "bottom", rect.bottom);
}

static json_t *box_to_json(const HkLiveBox *box)
{
    const HkFrameView *view = hk_probe_view(box->group, box->frame);
    return json_pack("{sssissss?sisisiso}", "group", box->group->group->name, "slot", box->slot, "box",
                     hk_live_box_name(box), "sprite", view ? view->sprite->name : NULL, "frame", box->frame, "x",
                     box->x, "y", box->y, "edges", rect_to_json(box->rect));
}

char *hk_contact_to_json(const HkContact *contact)
{
    static const char *const kinds[] = {"hit", "invented", "missed"};
    json_t *object =
        json_pack("{sIsssssbsososo}", "frame", (json_int_t)contact->frame, "kind", kinds[contact->kind], "check",
                  contact->check->label, "begins", contact->begins, "a", box_to_json(&contact->a), "b",
                  box_to_json(&contact->b), "shared", rect_to_json(hk_rect_shared(contact->a.rect, contact->b.rect)));
    size_t size = json_dumpb(object, NULL, 0, JSON_COMPACT);
    char *text = g_malloc0(size + 1);
    json_dumpb(object, text, size, JSON_COMPACT);
    json_decref(object);
    return text;
}
