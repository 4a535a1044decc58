#include "sdk/asm/listing.h"

#include <string.h>

static bool find_offset(HkListing *listing, const HkListed *listed, const HkExpr *label, int *offset, GError **error)
{
    HkResult result = hk_listing_evaluate(listing, listed, label);
    *offset = result.place.offset;
    return (result.known && result.place.section == HK_SECTION_CODE) ||
           hk_fail(error, "%s is not a label of the code", label->name ? label->name : "a figure's argument");
}

static int end_of_item(const HkListing *listing, const HkListed *listed)
{
    const HkListed *last = hk_listing_line(listing, listing->lines->len - 1);
    while (listed < last && listed[1].item == listed->item)
        listed++;
    return listed->offset + listed->size;
}

/* The places of labels that are joined by |. One that the unit lacks is on no path anyway. */
static void list_labels(HkListing *listing, const HkListed *listed, const HkExpr *labels, GArray *offsets)
{
    int offset;
    if (labels->left && labels->right) {
        list_labels(listing, listed, labels->left, offsets);
        list_labels(listing, listed, labels->right, offsets);
    } else if (find_offset(listing, listed, labels, &offset, NULL)) {
        g_array_append_val(offsets, offset);
    }
}

static bool call(HkListing *listing, const HkListed *listed, const HkExpr *expr, int *value, GError **error)
{
    int first, second = HK_UNSET;
    if (g_str_equal(expr->name, "max")) {
        HkPlace here = {HK_SECTION_CODE, listed->offset};
        if (!hk_evaluate_number(&listing->symbols, expr->left, here, &first, error) ||
            !hk_evaluate_number(&listing->symbols, expr->right, here, &second, error))
            return false;
        *value = MAX(first, second);
        return true;
    }
    bool avoids = g_str_equal(expr->name, "cycles_without");
    g_autoptr(GArray) avoided = g_array_new(FALSE, FALSE, sizeof(int));
    if (avoids && expr->right)
        list_labels(listing, listed, expr->right, avoided);
    if (!find_offset(listing, listed, expr->left, &first, error) ||
        (expr->right && !avoids && !find_offset(listing, listed, expr->right, &second, error)))
        return false;
    if (g_str_equal(expr->name, "bytes")) {
        *value = (expr->right ? second : end_of_item(listing, listed)) - first;
        return true;
    }
    if (!avoids && !g_str_equal(expr->name, "cycles"))
        return hk_fail(error, "a figure can use bytes, cycles, cycles_without and max, but not %s", expr->name);
    if (!hk_listing_slowest_path(listing, first, second, avoided, value, error))
        return false;
    *value += second != HK_UNSET ? 0 : listing->set->call_cycles + listing->unit->target->fetch_waits;
    return true;
}

static bool replace_calls(HkListing *listing, const HkListed *listed, HkExpr *expr, GError **error)
{
    if (!expr)
        return true;
    if (!replace_calls(listing, listed, expr->left, error) || !replace_calls(listing, listed, expr->right, error))
        return false;
    if (expr->kind != HK_EXPR_CALL)
        return true;
    int value;
    if (!call(listing, listed, expr, &value, error))
        return false;
    *expr = (HkExpr){.kind = HK_EXPR_NUMBER, .number = value};
    return true;
}

/* A header belongs to the label below it. */
static const char *scope_of_comment(const HkListing *listing, const HkListed *listed)
{
    const HkListed *last = hk_listing_line(listing, listing->lines->len - 1);
    while (listed < last && listed->size == 0 && !listed->line.label)
        listed++;
    return listed->scope;
}

/* Replaces the comment's [[loop N]], or else its other figures. */
static bool fill_comment(HkListing *listing, HkListed *listed, bool loops, GError **error)
{
    const char *opening = loops ? "[[loop " : "[[";
    for (const char *start; listed->line.comment && (start = strstr(listed->line.comment, opening));) {
        const char *at = start + strlen(opening);
        listing->parser.scope = scope_of_comment(listing, listed);
        HkExpr *expr = hk_expr_parse(&listing->parser, &at, error);
        int value;
        if (!expr || !replace_calls(listing, listed, expr, error) ||
            !hk_evaluate_number(&listing->symbols, expr, (HkPlace){HK_SECTION_CODE, listed->offset}, &value, error))
            return false;
        if (!g_str_has_prefix(at, "]]"))
            return hk_fail(error, "expected ]] at \"%s\"", at);
        if (loops)
            listed->passes = MAX(value, 1);
        /* The comment may go on to say what is counted. */
        const char *passes = g_ascii_isalpha(*hk_skip_blanks(at + 2)) ? "" : value == 1 ? " pass" : " passes";
        listed->line.comment =
            hk_parser_printf(&listing->parser, "%.*s%s%d%s%s", (int)(start - listed->line.comment),
                             listed->line.comment, loops ? "at most " : "", value, loops ? passes : "", at + 2);
    }
    return true;
}

static bool fill_comments(HkListing *listing, bool loops, GError **error)
{
    for (guint i = 0; i < listing->lines->len; i++) {
        HkListed *listed = hk_listing_line(listing, i);
        if (!fill_comment(listing, listed, loops, error))
            return hk_listing_locate(listed, error);
    }
    return true;
}

bool hk_listing_fill_figures(HkListing *listing, GError **error)
{
    /* A cost can be more than 65,535. */
    listing->symbols.sixteen_bits = false;
    listing->parser.in_figure = true;
    bool filled = fill_comments(listing, true, error) && fill_comments(listing, false, error);
    listing->symbols.sixteen_bits = listing->set->sixteen_bits;
    return filled;
}
