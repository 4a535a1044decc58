/* All that it takes to run and watch a program: its ROM, the machine's settings, its symbols and its project.
 *
 * A game does not change once it is made, and owns all that it points to. */
#pragma once

#include "editor/debugger/game/game_options.h"
#include "editor/debugger/game/machine_info.h"
#include "editor/debugger/game/symbols.h"

#include <hitkit/project.h>

typedef struct {
    char *name; /* the ROM's path, for messages */
    HkMachineKind kind;
    GBytes *rom;
    GBytes *bios;    /* NULL for none */
    char *bios_name; /* without its folder */
    int hertz;       /* 0 for the default */
    char *mapper;
    HkSymbols *symbols;  /* may be NULL */
    HkProject *project;  /* may be NULL */
    char *project_path;  /* NULL unless the project is from a file */
    GPtrArray *files;    /* strings: the paths that it was read from */
    GPtrArray *warnings; /* strings: files found beside the ROM that could not be read */
} HkGame;

/* Reads a ROM, and the symbols and the project beside it unless `options`, which may be NULL, names others. */
HkGame *hk_game_load(const char *path, const HkGameOptions *options, GError **error);

/* A game from memory, with no BIOS. It keeps the ROM, the symbols and a copy of the project; both may be NULL. */
HkGame *hk_game_new(const char *name, HkMachineKind kind, GBytes *rom, HkSymbols *symbols, const HkProject *project);

HkGame *hk_game_ref(HkGame *game);
void hk_game_unref(HkGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkGame, hk_game_unref)

/* A machine about to run the game's first instruction. An error starts with the game's name. */
HkMachine *hk_game_power_on(const HkGame *game, GError **error);

/* The part of the ROM file that the CPU runs, and the addresses at which its banks take turns. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    int banked_start, banked_end; /* equal if it has no banks */
} HkProgramRom;

HkProgramRom hk_game_program(const HkGame *game);

/* hk_may_write, for what is made from the game. */
bool hk_game_may_write(const HkGame *game, const char *path, bool force, GError **error);

/* The CRC-32 of the BIOS, which must be there. */
uint32_t hk_game_bios_checksum(const HkGame *game);
