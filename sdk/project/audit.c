#include <hitkit/audit.h>

enum { WORD_BITS = 64, ROW_WORDS = HK_MAX_SPRITE_SIDE / WORD_BITS };

/* A frame's pixels inside the bounds of its art, a bit each. */
typedef struct {
    HkBox bounds; /* from the origin */
    uint64_t rows[HK_MAX_SPRITE_SIDE][ROW_WORDS];
} Art;

static void read_art(const HkFrameView *view, int shift, Art *art)
{
    HkBox canvas = hk_view_art(view);
    *art = (Art){.bounds = {canvas.x - view->origin_x, canvas.y - view->origin_y, canvas.w, canvas.h}};
    for (int y = 0; y < canvas.h; y++) {
        for (int x = MAX(0, -shift); x < canvas.w && x + shift < HK_MAX_SPRITE_SIDE; x++) {
            if (hk_view_pixel(view, canvas.x + x, canvas.y + y))
                art->rows[y][(x + shift) / WORD_BITS] |= UINT64_C(1) << (x + shift) % WORD_BITS;
        }
    }
}

/* Whether they share a pixel when a's top row is `down` rows below b's. */
static bool rows_touch(const Art *a, const Art *b, int down)
{
    for (int y = MAX(0, -down); y < a->bounds.h && y + down < b->bounds.h; y++) {
        for (int word = 0; word < ROW_WORDS; word++) {
            if (a->rows[y][word] & b->rows[y + down][word])
                return true;
        }
    }
    return false;
}

/* The positions at which two boxes hit. */
static HkRect meeting(HkBox a, HkBox b)
{
    if (a.w == 0 || b.w == 0)
        return (HkRect){0, 0, -1, -1};
    return (HkRect){b.x - (a.x + a.w - 1), b.y - (a.y + a.h - 1), b.x + b.w - 1 - a.x, b.y + b.h - 1 - a.y};
}

static HkRect around(HkRect a, HkRect b)
{
    if (hk_rect_is_empty(a) || hk_rect_is_empty(b))
        return hk_rect_is_empty(a) ? b : a;
    return (HkRect){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}

static int width_of(HkRect rect)
{
    return rect.right - rect.left + 1;
}

static int height_of(HkRect rect)
{
    return rect.bottom - rect.top + 1;
}

static uint8_t *verdict_at(const HkAudit *audit, int x, int y)
{
    return &audit->verdicts[(y - audit->positions.top) * width_of(audit->positions) + x - audit->positions.left];
}

HkAudit *hk_audit_new(const HkFrameView *a, HkBox a_box, const HkFrameView *b, HkBox b_box)
{
    Art moving, still;
    read_art(a, 0, &moving);
    read_art(b, 0, &still);
    HkRect boxes = meeting(a_box, b_box), arts = meeting(moving.bounds, still.bounds);
    HkAudit *audit = g_new(HkAudit, 1);
    *audit = (HkAudit){.positions = around(boxes, arts), .a_art = moving.bounds, .b_box = b_box};
    int count = width_of(audit->positions) * height_of(audit->positions);
    audit->verdicts = g_malloc0((size_t)count + 1);

    for (int x = arts.left; x <= arts.right; x++) {
        read_art(a, x + moving.bounds.x - still.bounds.x, &moving);
        for (int y = arts.top; y <= arts.bottom; y++) {
            if (rows_touch(&moving, &still, y + moving.bounds.y - still.bounds.y))
                *verdict_at(audit, x, y) = HK_AUDIT_MISSED;
        }
    }
    for (int y = boxes.top; y <= boxes.bottom; y++) {
        for (int x = boxes.left; x <= boxes.right; x++)
            *verdict_at(audit, x, y) |= HK_AUDIT_FALSE_HIT;
    }
    for (int i = 0; i < count; i++) {
        audit->box_hits += audit->verdicts[i] & HK_AUDIT_FALSE_HIT;
        audit->false_hits += audit->verdicts[i] == HK_AUDIT_FALSE_HIT;
        audit->missed += audit->verdicts[i] == HK_AUDIT_MISSED;
    }
    return audit;
}

void hk_audit_free(HkAudit *audit)
{
    if (audit)
        g_free(audit->verdicts);
    g_free(audit);
}

HkAuditVerdict hk_audit_at(const HkAudit *audit, int x, int y)
{
    return hk_hit(audit->positions, (HkRect){x, y, x, y}) ? *verdict_at(audit, x, y) : HK_AUDIT_CLEAR;
}

/* How many positions have touching pixels, above and left of each corner of `area`'s grid. */
typedef struct {
    HkRect area;
    int *sums;
} Contacts;

static int *corner(const Contacts *contacts, int x, int y)
{
    return &contacts->sums[(y - contacts->area.top) * (width_of(contacts->area) + 1) + x - contacts->area.left];
}

static Contacts sum_contacts(const HkAudit *audit, HkRect area)
{
    Contacts contacts = {area, g_new0(int, (size_t)(width_of(area) + 1) * (size_t)(height_of(area) + 1))};
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left, in_row = 0; x <= area.right; x++) {
            in_row += (hk_audit_at(audit, x, y) & HK_AUDIT_MISSED) != 0;
            *corner(&contacts, x + 1, y + 1) = *corner(&contacts, x + 1, y) + in_row;
        }
    }
    return contacts;
}

static int contacts_in(const Contacts *contacts, HkRect rect)
{
    return *corner(contacts, rect.right + 1, rect.bottom + 1) - *corner(contacts, rect.left, rect.bottom + 1) -
           *corner(contacts, rect.right + 1, rect.top) + *corner(contacts, rect.left, rect.top);
}

typedef struct {
    Contacts contacts;
    HkBox b_box;
    int false_weight, missed_weight;
} Search;

/* What a box gains by the contacts that it catches, less what it loses by its false hits. */
static gint64 score(const Search *search, HkBox box)
{
    HkRect hits = meeting(box, search->b_box);
    gint64 caught = contacts_in(&search->contacts, hits);
    return search->missed_weight * caught - search->false_weight * (width_of(hits) * height_of(hits) - caught);
}

/* The best box on these rows. A score is one term for the left edge plus one for the right, so the best left edge so
 * far is also the best for every right edge to come. */
static HkBox best_on_rows(const Search *search, HkBox art, int top, int height)
{
    HkBox best = {art.x, top, 1, height}, growing = best;
    for (int right = art.x + 1; right < art.x + art.w; right++) {
        HkBox narrow = {right, top, 1, height};
        growing.w++;
        if (score(search, narrow) > score(search, growing))
            growing = narrow;
        if (score(search, growing) > score(search, best))
            best = growing;
    }
    return best;
}

HkAuditSuggestion hk_audit_suggest(const HkAudit *audit, int lean)
{
    HkBox art = audit->a_art;
    int contacts = audit->box_hits - audit->false_hits + audit->missed;
    if (art.w == 0 || audit->b_box.w == 0)
        return (HkAuditSuggestion){.missed = contacts};
    int tilt = 9 * CLAMP(lean, -HK_AUDIT_MAX_LEAN, HK_AUDIT_MAX_LEAN), even = 10 * HK_AUDIT_MAX_LEAN;
    Search search = {sum_contacts(audit, meeting(art, audit->b_box)), audit->b_box, even + tilt, even - tilt};

    HkBox best = art;
    for (int top = art.y; top < art.y + art.h; top++) {
        for (int height = 1; top + height <= art.y + art.h; height++) {
            HkBox box = best_on_rows(&search, art, top, height);
            if (score(&search, box) > score(&search, best))
                best = box;
        }
    }
    HkRect hits = meeting(best, audit->b_box);
    int caught = contacts_in(&search.contacts, hits);
    g_free(search.contacts.sums);
    return (HkAuditSuggestion){best, width_of(hits) * height_of(hits) - caught, contacts - caught};
}
