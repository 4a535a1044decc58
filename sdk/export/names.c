#include "sdk/export/names.h"

#include "sdk/text/text.h"

#include <string.h>

typedef struct {
    const char *spelling;
    const char *origin;
} Claim;

typedef struct {
    const HkUnit *unit;
    const HkListing *listing;
    const HkNameRules *rules;
    GHashTable *spellings;
    GHashTable *claims; /* from claim_key to Claim */
    GError **error;
} Speller;

bool hk_is_label(const char *name)
{
    return name[0] != '@' && name[0] != '.' && name[0] != '\0' && hk_name_length(name) == strlen(name);
}

static bool is_reserved(const Speller *speller, const char *spelling)
{
    if (!speller->listing)
        return hk_word_is_in(spelling, speller->rules->reserved);
    g_autofree char *lower = g_ascii_strdown(spelling, -1);
    return hk_word_is_in(lower, speller->rules->reserved) || speller->listing->set->is_mnemonic(lower) ||
           hk_is_register(speller->unit->target->cpu_id, lower);
}

static bool is_too_long(const Speller *speller, const char *spelling)
{
    return speller->rules->max_length && strlen(spelling) > (size_t)speller->rules->max_length;
}

/* Two labels may not differ only in case. Constants are in upper case by our choice, not the user's, and every tool
 * tells the pose HERO_HURT_LEFT from the table hero_hurt_left. */
static char *claim_key(const Speller *speller, const char *name, const char *spelling)
{
    const HkItem *item = hk_unit_find(speller->unit, name);
    bool exact =
        speller->rules->data_only || (item && (item->kind == HK_ITEM_CONSTANT || item->flags & HK_ITEM_OFFSET));
    return exact ? g_strdup(spelling) : g_ascii_strdown(spelling, -1);
}

static const Claim *find_claim(const Speller *speller, const char *name, const char *spelling)
{
    g_autofree char *key = claim_key(speller, name, spelling);
    return g_hash_table_lookup(speller->claims, key);
}

/* Takes `spelling`. */
static void claim(Speller *speller, const char *name, char *spelling, const char *origin)
{
    Claim new_claim = {spelling, origin};
    g_hash_table_insert(speller->spellings, g_strdup(name), spelling);
    g_hash_table_insert(speller->claims, claim_key(speller, name, spelling), g_memdup2(&new_claim, sizeof new_claim));
}

static bool check_public(Speller *speller, const char *name, const char *spelling, const char *origin)
{
    const HkNameRules *rules = speller->rules;
    g_autofree char *shown = hk_printable(spelling);
    if (!hk_is_label(spelling))
        return hk_fail(speller->error, "%s: \"%s\" is not a label. Use letters, digits and _, and no digit first.",
                       origin, shown);
    if (is_too_long(speller, spelling))
        return hk_fail(speller->error, "%s: the name \"%s\" has %zu characters; %s takes at most %d. Shorten it.",
                       origin, shown, strlen(spelling), rules->tool, rules->max_length);
    if (is_reserved(speller, spelling))
        return hk_fail(speller->error, "%s: the name \"%s\" is reserved in %s. Rename it.", origin, shown, rules->tool);

    const Claim *other = find_claim(speller, name, spelling);
    if (other && g_str_equal(other->spelling, spelling))
        return hk_fail(speller->error, "%s: the name \"%s\" is also made by %s. Rename one of them.", origin, shown,
                       other->origin);
    return !other || hk_fail(speller->error,
                             "%s: the name \"%s\" differs only in case from \"%s\", made by %s. Rename one of them.",
                             origin, shown, other->spelling, other->origin);
}

/* Takes `spelling`. */
static bool add_public(Speller *speller, const char *name, char *spelling, const char *origin)
{
    bool ok = check_public(speller, name, spelling, origin);
    if (ok)
        claim(speller, name, spelling, origin);
    else
        g_free(spelling);
    return ok;
}

/* A name that does not fit keeps its start and its end, which say most, around a checksum of the whole. */
static void add_private(Speller *speller, const char *name, const char *origin)
{
    enum { CHECKSUM_LENGTH = 6, KEPT_END = 12 };
    g_autofree char *whole = g_strdelimit(g_strconcat(hk_unit_prefix(speller->unit), name, NULL), "@", '_');
    int length = (int)strlen(whole), most = speller->rules->max_length;
    int end = most && length + CHECKSUM_LENGTH > most ? KEPT_END : 0;
    int start = end ? most - CHECKSUM_LENGTH - end : length;

    char *spelling = g_strdup(whole);
    for (guint checksum = g_str_hash(whole);
         is_too_long(speller, spelling) || is_reserved(speller, spelling) || find_claim(speller, name, spelling);
         checksum++) {
        g_free(spelling);
        spelling = g_strdup_printf("%.*s_%04x_%s", start, whole, checksum & 0xFFFF, whole + length - end);
    }
    claim(speller, name, spelling, origin);
}

static bool add_item(Speller *speller, const HkItem *item)
{
    const char *origin = item->origin ? item->origin : "the export";
    bool external = item->kind == HK_ITEM_EXTERNAL;
    const HkItem *first = hk_unit_find(speller->unit, item->name);
    if (first != item || g_hash_table_contains(speller->spellings, item->name))
        return hk_fail(speller->error, "%s: the name \"%s\" is also made by %s. Rename one of them.", origin,
                       item->name, first != item && first->origin ? first->origin : "hitkit itself");
    bool for_assembler = external || item->kind == HK_ITEM_MACRO;
    if (item->kind == HK_ITEM_ALIAS || (for_assembler ? !speller->listing : item->flags & HK_ITEM_PRIVATE))
        return true;
    if (external && item->text) {
        claim(speller, item->name, g_strdup(item->text), origin);
        return true;
    }
    const char *prefix = item->flags & HK_ITEM_C_NAME ? "_" : external ? "" : hk_unit_prefix(speller->unit);
    return add_public(speller, item->name, g_strconcat(prefix, item->name, NULL), origin);
}

/* Short, since some assemblers add a number to make each use's differ. */
static void add_macro_label(Speller *speller, const char *name)
{
    enum { LONGEST = 16 };
    const char *local = strchr(name, '@') + 1, mark[] = {speller->rules->local_mark, '\0'};
    g_autofree char *spelling =
        strlen(local) > LONGEST ? g_strdup_printf("%.8s_%x", local, g_str_hash(local)) : g_strdup(local);
    g_hash_table_insert(speller->spellings, g_strdup(name), g_strconcat(mark, "hk_", spelling, "_", NULL));
}

static bool add_label(Speller *speller, const HkLine *line, bool entries)
{
    const char *name = line->label, *local = strchr(name, '@');
    if (g_hash_table_contains(speller->listing->entries, name) != entries)
        return true;
    if (entries) {
        bool for_c = name[0] == '_';
        return add_public(speller, name,
                          g_strconcat(for_c ? "_" : "", hk_unit_prefix(speller->unit), name + for_c, NULL), line->file);
    }
    if (local && speller->rules->local_mark && !is_too_long(speller, local) && !g_ascii_isdigit(local[1]))
        g_hash_table_insert(speller->spellings, g_strdup(name),
                            g_strdup_printf("%c%s", speller->rules->local_mark, local + 1));
    else if (local && speller->rules->local_mark)
        g_hash_table_insert(speller->spellings, g_strdup(name),
                            g_strdup_printf("%c_%.16s_%x", speller->rules->local_mark, local + 1, g_str_hash(local)));
    else
        add_private(speller, name, line->file);
    return true;
}

static bool add_labels(Speller *speller, bool entries)
{
    for (guint i = 0; i < speller->listing->lines->len; i++) {
        const HkListed *listed = hk_listing_line(speller->listing, i);
        if (listed->line.label && listed->item->kind == HK_ITEM_MACRO)
            add_macro_label(speller, listed->line.label);
        else if (listed->line.label && !add_label(speller, &listed->line, entries))
            return false;
    }
    return true;
}

static bool add_printers_names(Speller *speller)
{
    static const char *const names[] = {HK_PRINTERS_NAMES};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (!add_public(speller, names[i], g_strconcat(hk_unit_prefix(speller->unit), names[i], NULL), "the prefix"))
            return false;
    }
    return true;
}

GHashTable *hk_spell_names(const HkUnit *unit, const HkListing *listing, const HkNameRules *rules, GError **error)
{
    g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) claims = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Speller speller = {unit, listing, rules, spellings, claims, error};
    if (listing && !add_printers_names(&speller))
        return NULL;
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->name && (!rules->data_only || item->kind == HK_ITEM_ARRAY) && !add_item(&speller, item))
            return NULL;
    }
    if (!listing)
        return g_steal_pointer(&spellings);

    if (!add_labels(&speller, true))
        return NULL;
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind == HK_ITEM_ALIAS)
            g_hash_table_insert(spellings, g_strdup(item->name), g_strdup(g_hash_table_lookup(spellings, item->text)));
        else if (item->name && !g_hash_table_contains(spellings, item->name))
            add_private(&speller, item->name, item->origin);
    }
    return add_labels(&speller, false) ? g_steal_pointer(&spellings) : NULL;
}
