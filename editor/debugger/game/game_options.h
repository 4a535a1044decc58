/* What `hitkit run` and `hitkit play` are told about a ROM. */
#pragma once

#include "sdk/text/error.h"

/* Each may be NULL or 0, for a guess or the default. */
typedef struct {
    char *machine; /* "nes", "msx" or "einstein" */
    char *bios;    /* a file, or "none" */
    int hertz;
    char *mapper;
    char *symbols; /* a file; otherwise one beside the ROM */
    char *project; /* a file; otherwise one beside the ROM */
} HkGameOptions;

void hk_game_options_clear(HkGameOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkGameOptions, hk_game_options_clear)

void hk_game_options_copy(HkGameOptions *to, const HkGameOptions *from);

/* The command-line options that fill `options`, after the caller's own, which may be NULL. Both arrays are
 * NULL-ended; free this one with g_free. */
GOptionEntry *hk_game_options_entries(HkGameOptions *options, const GOptionEntry *own);

/* The reverse: appends those that are set to a command line, as strings to be freed with g_free. */
void hk_game_options_append(const HkGameOptions *options, GPtrArray *arguments);
