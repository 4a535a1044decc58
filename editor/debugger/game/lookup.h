/* Finds a game's labels and bindings, and the names that export gave it, among its symbols.
 *
 * An address is HK_UNSET where the game has no such symbol. */
#pragma once

#include "editor/debugger/game/symbols.h"

typedef struct {
    const HkSymbols *symbols; /* may be NULL */
    const char *prefix;       /* of the exported names */
    char **problem;           /* gets the first complaint */
} HkLookup;

void hk_lookup_complain(const HkLookup *lookup, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* `before` goes in front of the prefix. NULL if there is none. */
const HkSymbol *hk_lookup_symbol(const HkLookup *lookup, const char *before, const char *name, const char *after);
int hk_lookup_exported(const HkLookup *lookup, const char *name, const char *after);

/* Each takes a binding (sdk/project/binding.h), a sum or NULL, and gives the address of its first byte. A name that is
 * missing is complained of as one for `user`, such as "the camera", unless that is NULL. */
int hk_lookup_code(const HkLookup *lookup, const char *binding, const char *user);
int hk_lookup_variable(const HkLookup *lookup, const char *binding, const char *user);

/* "the group \"shots\"" */
char *hk_lookup_user(const char *kind, const char *name);
