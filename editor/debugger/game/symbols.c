#include "editor/debugger/game/symbols.h"

#include "sdk/text/text.h"

#include <string.h>

enum { AMBIGUOUS = -1, MISSING = -2, LARGEST_SUM = 0xFFFFFFF, DEEPEST_SCOPE = 4 };

/* Ways to know a name, in the order in which they are tried. An inner name is what follows a dot or "::". */
enum { EXACT, INNER, FOLDED, FOLDED_INNER, SPELLING_COUNT };

struct HkSymbols {
    GArray *all;                       /* HkSymbol */
    GHashTable *names[SPELLING_COUNT]; /* to an index into `all`, or AMBIGUOUS */
};

HkSymbols *hk_symbols_new(void)
{
    HkSymbols *symbols = g_rc_box_new0(HkSymbols);
    symbols->all = g_array_new(false, false, sizeof(HkSymbol));
    for (int i = 0; i < SPELLING_COUNT; i++)
        symbols->names[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return symbols;
}

HkSymbols *hk_symbols_ref(HkSymbols *symbols)
{
    return g_rc_box_acquire(symbols);
}

static void clear_symbols(void *data)
{
    HkSymbols *symbols = data;
    g_array_unref(symbols->all);
    for (int i = 0; i < SPELLING_COUNT; i++)
        g_hash_table_unref(symbols->names[i]);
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

static HkSymbol *symbol_at(const HkSymbols *symbols, int index)
{
    return &g_array_index(symbols->all, HkSymbol, (guint)index);
}

static void insert(HkSymbols *symbols, int spelling, char *name, int index)
{
    int known = look_up(symbols->names[spelling], name);
    if (known >= 0 && symbol_at(symbols, known)->address != symbol_at(symbols, index)->address)
        known = AMBIGUOUS;
    g_hash_table_insert(symbols->names[spelling], name, GINT_TO_POINTER(known == MISSING ? index : known));
}

void hk_symbols_add_placed(HkSymbols *symbols, const char *name, HkSymbol symbol)
{
    int index = (int)symbols->all->len;
    g_array_append_val(symbols->all, symbol);
    for (int depth = 0; depth <= DEEPEST_SCOPE && *name; depth++) {
        insert(symbols, depth ? INNER : EXACT, g_strdup(name), index);
        insert(symbols, depth ? FOLDED_INNER : FOLDED, g_ascii_strdown(name, -1), index);
        name += strcspn(name, ".:");
        name += strspn(name, ".:");
    }
}

void hk_symbols_add(HkSymbols *symbols, const char *name, uint16_t address)
{
    hk_symbols_add_placed(symbols, name, (HkSymbol){.address = address});
}

/* The last 16 KB are at $C000, and any other bank below them. */
void hk_symbols_fit(HkSymbols *symbols, size_t program_size)
{
    enum { BANK = 0x4000 };
    for (int i = 0; i < (int)symbols->all->len; i++) {
        HkSymbol *symbol = symbol_at(symbols, i);
        bool last = (size_t)symbol->rom_start + BANK >= program_size;
        if (symbol->any_window)
            symbol->address = (uint16_t)((last ? 0xC000 : 0x8000) + symbol->rom_start % BANK);
    }
}

static int find(const HkSymbols *symbols, const char *name)
{
    g_autofree char *from_c = g_strconcat("_", name, NULL);
    g_autofree char *folded = g_ascii_strdown(from_c, -1);
    int index = MISSING;
    for (int spelling = 0; symbols && index == MISSING && spelling < SPELLING_COUNT; spelling++) {
        const char *with_underscore = spelling < FOLDED ? from_c : folded;
        index = look_up(symbols->names[spelling], with_underscore + 1);
        if (index == MISSING)
            index = look_up(symbols->names[spelling], with_underscore);
    }
    return index;
}

const HkSymbol *hk_symbols_get(const HkSymbols *symbols, const char *name)
{
    int index = find(symbols, name);
    return index >= 0 ? symbol_at(symbols, index) : NULL;
}

bool hk_symbols_find(const HkSymbols *symbols, const char *name, uint16_t *address)
{
    const HkSymbol *symbol = hk_symbols_get(symbols, name);
    if (symbol)
        *address = symbol->address;
    return symbol != NULL;
}

bool hk_symbols_is_ambiguous(const HkSymbols *symbols, const char *name)
{
    return find(symbols, name) == AMBIGUOUS;
}

static bool evaluate_symbol(const HkSymbols *symbols, const char *name, int *value, GError **error)
{
    int index = find(symbols, name);
    if (index >= 0) {
        *value = symbol_at(symbols, index)->address;
        return true;
    }

    g_autofree char *shown = hk_printable(name);
    if (!symbols)
        return hk_fail(error, "\"%s\" is not a number, and there is no symbol file; name one with --symbols", shown);
    if (index == AMBIGUOUS)
        return hk_fail(error, "several symbols are called \"%s\"; give the address as a number", shown);
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(symbols->names[EXACT], NULL);
    const char *nearest = hk_nearest_word(name, names);
    if (!nearest)
        return hk_fail(error, "unknown symbol \"%s\"", shown);
    g_autofree char *suggestion = hk_printable(nearest);
    return hk_fail(error, "unknown symbol \"%s\"; did you mean \"%s\"?", shown, suggestion);
}

static bool evaluate_term(const HkSymbols *symbols, const char *term, int *value, GError **error)
{
    if (term[0] != '$' && !g_ascii_isdigit(term[0]))
        return evaluate_symbol(symbols, term, value, error);
    g_autofree char *shown = hk_printable(term);
    return hk_parse_number(term, value) ||
           hk_fail(error, "\"%s\" is not a number, or is too large; write it as 255, $FF or 0xFF", shown);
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
        int addend;
        if (*term && !evaluate_term(symbols, term, &addend, error))
            return false;
        if (!*term || labs(*value) > LARGEST_SUM) {
            g_autofree char *shown = hk_printable(text);
            return hk_fail(error, "\"%s\" is not a number, a symbol or a sum such as shots_x+3", shown);
        }
        *value += minus ? -addend : addend;
        at += length;
    } while (*at);
    return true;
}
