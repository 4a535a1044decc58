#include "editor/debugger/watch/describe.h"

#include "sdk/text/text.h"

#include <jansson.h>
#include <limits.h>

char *hk_describe_slot(const HkLiveBox *box)
{
    g_autofree char *name = g_strdup_printf("%s[%d]", box->group->group->name, box->slot);
    return hk_printable(name);
}

/* "shots[0].hit" */
static char *describe_name(const HkLiveBox *box)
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
    g_autofree char *name = describe_name(box);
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
    g_autofree char *a_name = describe_name(a);
    g_autofree char *b_name = describe_name(b);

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

const char *const hk_touch_words[] = {"left", "right", "top", "bottom", "limit", "crushed", NULL};

static char *describe_touches(unsigned touched)
{
    GString *text = g_string_new(touched ? "" : "nothing");
    for (int bit = 0; bit < CHAR_BIT; bit++)
        if (touched >> bit & 1)
            g_string_append_printf(text, "%s%s", text->len ? ", " : "",
                                   1 << bit <= HK_TOUCH_CRUSHED ? hk_touch_words[bit] : "an unknown bit");
    return g_string_free(text, false);
}

char *hk_describe_move(const HkLastMove *move)
{
    g_autofree char *touches = describe_touches(move->touched);
    return g_strdup_printf("moved by %d, %d and touched %s", move->to.x - move->from.x, move->to.y - move->from.y,
                           touches);
}

/* Thirteen digits give any position exactly. */
static char *describe_point(HkStep point)
{
    char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strconcat(g_ascii_formatd(x, sizeof x, "%.13g", point.dx / 256.0), ", ",
                       g_ascii_formatd(y, sizeof y, "%.13g", point.dy / 256.0), NULL);
}

static char *describe_mismove(const HkContact *contact)
{
    const HkCall *call = &contact->call;
    g_autofree char *box = hk_describe_box(&contact->a);
    g_autofree char *start = describe_point(call->start), *by = describe_point(call->by);
    g_autofree char *game = describe_point(call->game.end), *rule = describe_point(call->rule.end);
    g_autofree char *touched = describe_touches(call->game.touched), *wanted = describe_touches(call->rule.touched);
    return g_strdup_printf("the game's %s by %s took %s from %s to %s and touched %s, though by the rule it ends at %s "
                           "and touches %s",
                           hk_move_words[call->kind], by, box, start, game, touched, rule, wanted);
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
    if (contact->kind == HK_CONTACT_MISMOVED)
        return describe_mismove(contact);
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

static json_t *point_to_json(HkStep point)
{
    return json_pack("[ff]", point.dx / 256.0, point.dy / 256.0);
}

static json_t *call_to_json(const HkCall *call)
{
    return json_pack("{sssososososisi}", "routine", hk_move_words[call->kind], "from", point_to_json(call->start), "by",
                     point_to_json(call->by), "a_at", point_to_json(call->game.end), "b_at",
                     point_to_json(call->rule.end), "a_touched", (int)call->game.touched, "b_touched",
                     (int)call->rule.touched);
}

char *hk_contact_to_json(const HkContact *contact)
{
    static const char *const kinds[] = {"hit", "invented", "missed", "mismoved"};
    bool moved = contact->kind == HK_CONTACT_MISMOVED;
    json_t *object = json_pack("{sIssss?sbsososo}", "frame", (json_int_t)contact->frame, "kind", kinds[contact->kind],
                               "check", moved ? NULL : contact->check->label, "begins", contact->begins, "a",
                               box_to_json(&contact->a), "b", box_to_json(&contact->b), moved ? "move" : "shared",
                               moved ? call_to_json(&contact->call)
                                     : rect_to_json(hk_rect_shared(contact->a.rect, contact->b.rect)));
    size_t size = json_dumpb(object, NULL, 0, JSON_COMPACT);
    char *text = g_malloc0(size + 1);
    json_dumpb(object, text, size, JSON_COMPACT);
    json_decref(object);
    return text;
}
