#include "editor/debugger/game/lookup.h"

#include "sdk/project/binding.h"
#include "sdk/text/text.h"

void hk_lookup_complain(const HkLookup *lookup, const char *format, ...)
{
    if (*lookup->problem)
        return;
    va_list arguments;
    va_start(arguments, format);
    *lookup->problem = lookup->symbols ? g_strdup_vprintf(format, arguments)
                                       : g_strdup("there is no symbol file beside the ROM; name one with --symbols");
    va_end(arguments);
}

const HkSymbol *hk_lookup_symbol(const HkLookup *lookup, const char *before, const char *name, const char *after)
{
    g_autofree char *label = g_strconcat(before, lookup->prefix, name, after, NULL);
    return hk_symbols_get(lookup->symbols, label);
}

int hk_lookup_exported(const HkLookup *lookup, const char *name, const char *after)
{
    const HkSymbol *symbol = hk_lookup_symbol(lookup, "", name, after);
    return symbol ? symbol->address : HK_UNSET;
}

static bool add_term(const HkLookup *lookup, const char *term, const char *user, const char *advice, int *sum)
{
    long value;
    if (hk_symbols_evaluate(lookup->symbols, term, &value, NULL)) {
        *sum += (int)value;
        return true;
    }
    if (user && hk_symbols_is_ambiguous(lookup->symbols, term))
        hk_lookup_complain(lookup, "the symbol file has several \"%s\" for %s; write it with its scope", term, user);
    else if (user)
        hk_lookup_complain(lookup, "the symbol file has no \"%s\" for %s; %s", term, user, advice);
    return false;
}

/* A camera or a report may name any label that the symbol file has, such as "main@scroll". */
static bool parse(const char *binding, HkSlotArray *array)
{
    if (binding && !hk_binding_parse(binding, array, NULL)) {
        hk_slot_array_clear(array);
        *array = (HkSlotArray){.label = hk_printable(binding), .names = g_new0(char *, 1)};
    }
    return binding != NULL;
}

int hk_lookup_code(const HkLookup *lookup, const char *binding, const char *user)
{
    g_auto(HkSlotArray) array = {0};
    if (!parse(binding, &array))
        return HK_UNSET;
    int sum = array.offset;
    bool found = add_term(lookup, array.label, user, "export that label, or assemble with -g", &sum);
    for (char **name = array.names; found && *name; name++)
        found = add_term(lookup, *name, user, "export that offset, or write it as a number", &sum);
    /* A symbol file has an offset of -1 as $FFFF. */
    return found ? (uint16_t)sum : HK_UNSET;
}

/* asm6f lists a label inside an .enum in its .mlb file as if it were in the ROM. */
static bool is_misplaced(const HkLookup *lookup, const char *name)
{
    const HkSymbol *symbol = hk_symbols_get(lookup->symbols, name);
    if (!symbol || !symbol->any_window)
        return false;
    hk_lookup_complain(
        lookup,
        "the .mlb file puts \"%s\" in the ROM, as asm6f does with all in an .enum; use the .nl files of asm6f -n",
        name);
    return true;
}

int hk_lookup_variable(const HkLookup *lookup, const char *binding, const char *user)
{
    g_auto(HkSlotArray) array = {0};
    if (!parse(binding, &array))
        return HK_UNSET;
    bool misplaced = is_misplaced(lookup, array.label);
    for (char **name = array.names; *name; name++)
        misplaced |= is_misplaced(lookup, *name);
    return misplaced ? HK_UNSET : hk_lookup_code(lookup, binding, user);
}

char *hk_lookup_user(const char *kind, const char *name)
{
    g_autofree char *printable = hk_printable(name);
    return g_strdup_printf("the %s \"%s\"", kind, printable);
}
