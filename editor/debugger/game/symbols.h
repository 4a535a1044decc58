/* Names for a program's addresses, from its assembler's or linker's symbol file.
 *
 * The format is told by content. docs/debugger.md lists them. */
#pragma once

#include "sdk/text/error.h"

typedef struct HkSymbols HkSymbols;

typedef struct {
    uint16_t address;
    int rom_start, rom_size; /* a stretch of the program ROM that holds it; of size 0 if the file does not say */
    bool any_window;         /* the file gives only its place in the ROM, so `address` is the likeliest of several */
} HkSymbol;

HkSymbols *hk_symbols_new(void);
HkSymbols *hk_symbols_ref(HkSymbols *symbols);
void hk_symbols_unref(HkSymbols *symbols);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkSymbols, hk_symbols_unref)

/* An error starts with `name` or `path`. FCEUX keeps a .nl file for each bank: loading one loads them all. */
HkSymbols *hk_symbols_parse(const void *data, size_t size, const char *name, GError **error);
HkSymbols *hk_symbols_load(const char *path, GError **error);

/* A name that is added with two different addresses is ambiguous, and is not found. */
void hk_symbols_add(HkSymbols *symbols, const char *name, uint16_t address);
void hk_symbols_add_placed(HkSymbols *symbols, const char *name, HkSymbol symbol);

/* Gives each symbol that has `any_window` the address that is usual in a NES program of that size. */
void hk_symbols_fit(HkSymbols *symbols, size_t program_size);

/* Tries the name as it is, then with C's underscore before it, then inside any module or scope ("game.name",
 * "Game::name"), then all those in any case. `symbols` may be NULL. */
const HkSymbol *hk_symbols_get(const HkSymbols *symbols, const char *name);
bool hk_symbols_find(const HkSymbols *symbols, const char *name, uint16_t *address);
bool hk_symbols_is_ambiguous(const HkSymbols *symbols, const char *name);

/* A decimal, $hex or 0xhex number, a symbol, or a sum of those: "shots_x+3". `symbols` may be NULL. */
bool hk_symbols_evaluate(const HkSymbols *symbols, const char *text, long *value, GError **error);
