/* Scripts that play a game and check it: see docs/scripts.md. Every error starts with "name:line:column: ". */
#pragma once

#include "editor/debugger/session/session.h"

#include <stdio.h>

typedef struct HkScript HkScript;

/* `symbols` may be NULL, and is not kept. */
HkScript *hk_script_parse(const void *data, size_t size, const char *name, const HkSymbols *symbols, GError **error);

void hk_script_free(HkScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkScript, hk_script_free)

/* Fills in the options that are unset and that the script names. True if there were any. */
bool hk_script_suggest_options(const HkScript *script, HkGameOptions *options);

/* Refuses a script that is empty, or would replace itself or a file that hk_game_may_write refuses. */
bool hk_script_check(const HkScript *script, const HkGame *game, bool force, GError **error);

/* Stops at the first command that fails, or a fault of the machine's. What it prints goes to `out`. `warnings`, which
 * may be NULL, gets strings: a machine other than the one named, where the game disagreed with the rule, and the copies
 * that were kept of files. `force` keeps none. */
bool hk_script_run(const HkScript *script, HkSession *session, bool force, FILE *out, GPtrArray *warnings,
                   GError **error);
