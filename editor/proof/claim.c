#include "editor/proof/claim.h"

#include "sdk/export/print.h"
#include "sdk/routines/lowering.h"

char *hk_claim_source(const HkUnit *unit, GError **error)
{
    g_autoptr(GBytes) text = hk_unit_print(unit, hk_routines_cpu(unit->target->cpu_id)->format, error);
    return text ? g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text)) : NULL;
}

/* The comment lines that end just before `end`, which starts a line. */
static char *comment_before(const char *source, const char *end)
{
    const char *start = end;
    while (start > source) {
        const char *line = start - 1;
        while (line > source && line[-1] != '\n')
            line--;
        if (*line != ';')
            break;
        start = line;
    }
    return g_strndup(start, (gsize)(end - start));
}

/* The rest of the line that starts with this word. */
static char *field(const char *header, const char *word)
{
    g_autofree char *start = g_strdup_printf(";   %s ", word);
    const char *found = strstr(header, start);
    if (!found)
        return NULL;
    found += strlen(start);
    return g_strstrip(g_strndup(found, strcspn(found, "\n")));
}

bool hk_claim_parse(const char *source, const char *label, HkClaim *claim)
{
    static const char between[] = " bytes, at most ";
    g_autofree char *definition = g_strdup_printf("\n%s:", label);
    const char *found = strstr(source, definition);
    if (!found)
        return false;
    g_autofree char *header = comment_before(source, found + 1);
    g_autofree char *cost = field(header, "cost");
    g_autofree char *keeps = field(header, "keeps");
    if (!cost)
        return false;

    char *rest;
    claim->bytes = (int)g_ascii_strtoll(cost, &rest, 10);
    if (!g_str_has_prefix(rest, between))
        return false;
    claim->worst = (long)g_ascii_strtoll(rest + strlen(between), NULL, 10);
    g_strlcpy(claim->keeps, keeps && !g_str_equal(keeps, "nothing") ? keeps : "", sizeof claim->keeps);
    return claim->worst > 0;
}

bool hk_claim_read(const HkUnit *unit, const char *label, HkClaim *claim)
{
    g_autofree char *source = hk_claim_source(unit, NULL);
    return source && hk_claim_parse(source, label, claim);
}
