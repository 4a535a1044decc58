/* How each starter game is built: what its Makefile does, without make or a shell. Paths are from the game's folder. */
#pragma once

#include "sdk/text/error.h"

#include <hitkit/target.h>

/* Commands are lines of words. In those that compile, % is a C file's name without ".c". In those that link, * is every
 * such file's object. */
typedef struct {
    const char *main, *mark; /* two files by which the folder is known */
    HkCpuId cpu;
    const char *rom, *symbols;
    const char *exports; /* the arguments of `hitkit export` */

    const char *toolchain;
    const char *compile, *object; /* NULL for a game in assembly */
    const char *link;             /* leaves build/game.bin and `linked_symbols` */
    const char *linked_symbols;
    size_t skipped; /* bytes at the start of build/game.bin that are not the cartridge's */
} HkStarter;

/* What a build makes. */
typedef struct {
    GBytes *rom, *symbols;
} HkBuilt;

/* The one in the current folder, or NULL. */
const HkStarter *hk_starter_here(void);

/* Each needs the exports to be in build/. */
bool hk_starter_assemble(const HkStarter *starter, HkBuilt *built, GError **error);
bool hk_starter_run_toolchain(const HkStarter *starter, HkBuilt *built, GError **error);
