/* The formats of symbol files. Each is read a line at a time, so a file's is whichever knows its first line. */
#pragma once

#include "editor/debugger/game/symbols.h"

enum { HK_NO_BANK = -1 };

typedef struct {
    HkSymbols *symbols;
    size_t count;
    GHashTable *scopes;   /* ld65: each scope's id to its name, "Outer::Inner::"; empty for a file's own */
    GHashTable *segments; /* ld65: each segment's id to what turns its addresses into places in the program ROM */
    int bank;             /* the number in the name of a .nl file, or HK_NO_BANK */
    GError *bad_name;
    bool in_table; /* a map: the lines above were the heading of a table of symbols */
} HkSymbolReader;

/* False if the line is not of this format. */
typedef bool HkSymbolLineReader(HkSymbolReader *reader, const char *line, char **words, guint count);

typedef struct {
    const char *title;
    const char *first_word; /* of a file whose other lines could be anything; NULL if the reader tells */
    HkSymbolLineReader *read;
} HkSymbolFormat;

/* Reads a file's first line, and gives its format; NULL if none knows it. */
const HkSymbolFormat *hk_symbol_format_start(HkSymbolReader *reader, const char *line, char **words, guint count);
