/* Names for a program's addresses, from its assembler's or linker's symbol file.
 *
 * The format is told by content: ld65 label and debug files, pasmo and sjasmplus symbols, SDCC's .noi and .map. */
#pragma once

#include "sdk/text/error.h"

typedef struct HkSymbols HkSymbols;

HkSymbols *hk_symbols_new(void);
HkSymbols *hk_symbols_ref(HkSymbols *symbols);
void hk_symbols_unref(HkSymbols *symbols);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkSymbols, hk_symbols_unref)

/* An error starts with `name` or `path`. */
HkSymbols *hk_symbols_parse(const void *data, size_t size, const char *name, GError **error);
HkSymbols *hk_symbols_load(const char *path, GError **error);

/* A name that is added with two different values is ambiguous, and is not found. */
void hk_symbols_add(HkSymbols *symbols, const char *name, uint16_t address);

/* Tries the name as it is, then with C's underscore before it, then in any case. `symbols` may be NULL. */
bool hk_symbols_find(const HkSymbols *symbols, const char *name, uint16_t *address);

/* A decimal, $hex or 0xhex number, a symbol, or a sum of those: "shots_x+3". `symbols` may be NULL. */
bool hk_symbols_evaluate(const HkSymbols *symbols, const char *text, long *value, GError **error);
