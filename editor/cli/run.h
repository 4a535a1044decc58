/* Playing a ROM by a script, for the commands that do. */
#pragma once

#include "editor/debugger/session/session.h"

#include <stdio.h>

typedef struct {
    const char *rom, *script; /* paths; the script may be "-" */
    bool force;               /* the script may replace any file */
    FILE *out;                /* for what it prints */
    HkSessionObserver observer;
} HkScriptedRun;

/* Warnings go to standard error. The script may fill in `options`. */
bool hk_command_play_script(const HkScriptedRun *run, HkGameOptions *options, GError **error);
