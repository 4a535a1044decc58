/* A unit's macro, in any dialect. */
#include "sdk/export/dialects/dialect.h"

static bool is_bare(const HkPrinter *printer, guint index)
{
    const HkListed *listed = hk_listing_line(printer->listing, index);
    return !listed->line.label && listed->size == 0;
}

static void declare_labels(HkPrinter *printer, guint first, guint end)
{
    const HkMacroSyntax *syntax = &printer->dialect->macro;
    const char *gap = " ";
    for (guint i = first; i < end; i++) {
        const char *label = hk_listing_line(printer->listing, i)->line.label;
        if (label && syntax->locals)
            hk_put(printer, "\n" HK_INDENT "%s %s", syntax->locals, hk_spelling(printer, label));
        else if (label && syntax->parameter)
            hk_put(printer, "%s%s%s", gap, syntax->parameter, hk_spelling(printer, label));
        gap = label ? "," : gap;
    }
}

bool hk_print_macro(HkPrinter *printer, guint first, guint end, GError **error)
{
    const HkMacroSyntax *syntax = &printer->dialect->macro;
    const char *name = hk_spelling(printer, hk_listing_line(printer->listing, first)->item->name);
    guint body = first;
    while (body < end && is_bare(printer, body))
        body++;
    while (end > body && is_bare(printer, end - 1) && !hk_listing_line(printer->listing, end - 1)->line.comment)
        end--;
    if (!hk_print_code_lines(printer, first, body, error))
        return false;

    hk_put(printer, "%s%s%s", syntax->before_name, name, syntax->after_name);
    declare_labels(printer, body, end);
    g_string_append_c(printer->out, '\n');
    printer->in_macro = true;
    bool printed = hk_print_code_lines(printer, body, end, error);
    printer->in_macro = false;
    hk_put(printer, HK_INDENT "%s\n", syntax->end);
    return printed;
}
