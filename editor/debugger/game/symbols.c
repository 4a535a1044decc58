#include "editor/debugger/game/symbols.h"

#include "sdk/text/text.h"

#include <string.h>

enum { AMBIGUOUS = -1, MISSING = -2, LARGEST_VALUE = 0xFFFFFFF };

struct HkSymbols {
    GHashTable *exact;  /* name to address, or AMBIGUOUS */
    GHashTable *folded; /* the same by the name in lower case */
};

HkSymbols *hk_symbols_new(void)
{
    HkSymbols *symbols = g_rc_box_new0(HkSymbols);
    symbols->exact = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    symbols->folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return symbols;
}

HkSymbols *hk_symbols_ref(HkSymbols *symbols)
{
    return g_rc_box_acquire(symbols);
}

static void clear_symbols(void *data)
{
    HkSymbols *symbols = data;
    g_hash_table_unref(symbols->exact);
    g_hash_table_unref(symbols->folded);
}

void hk_symbols_unref(HkSymbols *symbols)
{
    g_rc_box_release_full(symbols, clear_symbols);
}

static int look_up(GHashTable *table, const char *name)
{
    void *value;
    return g_hash_table_lookup_extended(table, name, NULL, &value) ? GPOINTER_TO_INT(value) : MISSING;
}

static void insert(GHashTable *table, char *name, int address)
{
    int known = look_up(table, name);
    g_hash_table_insert(table, name, GINT_TO_POINTER(known == MISSING || known == address ? address : AMBIGUOUS));
}

void hk_symbols_add(HkSymbols *symbols, const char *name, uint16_t address)
{
    insert(symbols->exact, g_strdup(name), address);
    insert(symbols->folded, g_ascii_strdown(name, -1), address);
}

static int find(const HkSymbols *symbols, const char *name)
{
    if (!symbols)
        return MISSING;
    g_autofree char *from_c = g_strconcat("_", name, NULL);
    g_autofree char *folded = g_ascii_strdown(from_c, -1);
    int address = look_up(symbols->exact, name);
    if (address == MISSING)
        address = look_up(symbols->exact, from_c);
    if (address == MISSING)
        address = look_up(symbols->folded, folded + 1);
    if (address == MISSING)
        address = look_up(symbols->folded, folded);
    return address;
}

bool hk_symbols_find(const HkSymbols *symbols, const char *name, uint16_t *address)
{
    int found = find(symbols, name);
    if (found >= 0)
        *address = (uint16_t)found;
    return found >= 0;
}

static bool evaluate_symbol(const HkSymbols *symbols, const char *name, long *value, GError **error)
{
    *value = find(symbols, name);
    if (*value >= 0)
        return true;

    g_autofree char *shown = hk_printable(name);
    if (!symbols)
        return hk_fail(error, "\"%s\" is not a number, and there is no symbol file; name one with --symbols", shown);
    if (*value == AMBIGUOUS)
        return hk_fail(error, "several symbols are called \"%s\"; give the address as a number", shown);
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(symbols->exact, NULL);
    const char *nearest = hk_nearest_word(name, names);
    if (!nearest)
        return hk_fail(error, "unknown symbol \"%s\"", shown);
    g_autofree char *suggestion = hk_printable(nearest);
    return hk_fail(error, "unknown symbol \"%s\"; did you mean \"%s\"?", shown, suggestion);
}

static bool evaluate_term(const HkSymbols *symbols, const char *term, long *value, GError **error)
{
    if (term[0] != '$' && !g_ascii_isdigit(term[0]))
        return evaluate_symbol(symbols, term, value, error);

    size_t mark = term[0] == '$' ? 1 : g_ascii_strncasecmp(term, "0x", 2) == 0 ? 2 : 0;
    const char *digits = term + mark;
    g_autofree char *shown = hk_printable(term);
    if (!*digits || digits[strspn(digits, mark ? "0123456789abcdefABCDEF" : "0123456789")])
        return hk_fail(error, "\"%s\" is not a number; write it as 255, $FF or 0xFF", shown);
    guint64 number = g_ascii_strtoull(digits, NULL, mark ? 16 : 10);
    if (number > LARGEST_VALUE)
        return hk_fail(error, "%s is too large", shown);
    *value = (long)number;
    return true;
}

bool hk_symbols_evaluate(const HkSymbols *symbols, const char *text, long *value, GError **error)
{
    const char *at = text;
    *value = 0;
    do {
        bool minus = *at == '-';
        if (minus || (*at == '+' && at > text))
            at++;
        size_t length = strcspn(at, "+-");
        g_autofree char *term = g_strstrip(g_strndup(at, length));
        long addend;
        if (*term && !evaluate_term(symbols, term, &addend, error))
            return false;
        if (!*term || labs(*value) > LARGEST_VALUE) {
            g_autofree char *shown = hk_printable(text);
            return hk_fail(error, "\"%s\" is not a number, a symbol or a sum such as shots_x+3", shown);
        }
        *value += minus ? -addend : addend;
        at += length;
    } while (*at);
    return true;
}
