/* A game's groups, checks and routines as one literal of a script language. The Lua files describe its fields. */
#pragma once

#include "editor/debugger/game/probe.h"

typedef struct {
    const char *assign; /* between a key and its value */
    const char *comma;  /* after a value that others follow */
    int first_index;
    /* Appends printable text, for use between double quotes. */
    void (*escape)(GString *out, const char *text);
} HkLiteralSyntax;

extern const HkLiteralSyntax hk_lua_syntax, hk_tcl_syntax;

/* Leaves out what the probe did not find. The result is ASCII. */
void hk_game_literal_append(GString *out, const HkProbe *probe, const HkLiteralSyntax *syntax);
