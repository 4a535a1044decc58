#include "editor/cli/builder/starter.h"

#define PARTS "--parts tables,graphics,routines"

static const HkStarter starters[] = {
    {
        .main = "main.s",
        .mark = "nrom.cfg",
        .cpu = HK_CPU_6502,
        .rom = "game.nes",
        .symbols = "game.lbl",
        .exports = "--format ca65 " PARTS " -o build/hitboxes.s",
        .toolchain = "cc65",
        .link = "ca65 -g -I build -o build/main.o main.s\n"
                "ld65 -C nrom.cfg -Ln build/game.lbl -o build/game.bin build/main.o",
        .linked_symbols = "build/game.lbl",
    },
    {
        .main = "main.asm",
        .mark = "game.hitkit",
        .cpu = HK_CPU_Z80,
        .rom = "game.rom",
        .symbols = "game.sym",
        .exports = "--format pasmo " PARTS " -o build/hitboxes.asm",
        .toolchain = "pasmo",
        .link = "pasmo -I build main.asm build/game.bin build/game.sym",
        .linked_symbols = "build/game.sym",
    },
    {
        .main = "main.c",
        .mark = "nrom.cfg",
        .cpu = HK_CPU_6502,
        .rom = "game.nes",
        .symbols = "game.lbl",
        .exports = "--format ca65 --target nes " PARTS ",wrappers -o build/hitboxes.s\n"
                   "--format header --target nes " PARTS ",wrappers -o build/hitboxes.h",
        .toolchain = "cc65",
        .compile = "cc65 -t none -g -Oirs -I build -D SCREEN_HEIGHT=240 -o build/%.s %.c\n"
                   "ca65 -g -o build/%.o build/%.s",
        .object = "build/%.o",
        .link = "ca65 -g -o build/crt0.o crt0.s\n"
                "ca65 -g -D HK_USE_CHR=1 -o build/hitboxes.o build/hitboxes.s\n"
                "ld65 -C nrom.cfg -Ln build/game.lbl -o build/game.bin build/crt0.o build/hitboxes.o * none.lib",
        .linked_symbols = "build/game.lbl",
    },
    {
        .main = "main.c",
        .mark = "bios.h",
        .cpu = HK_CPU_Z80,
        .rom = "game.rom",
        .symbols = "game.noi",
        .exports = "--format sdas --target msx " PARTS ",wrappers -o build/hitboxes.s\n"
                   "--format header --target msx " PARTS ",wrappers -o build/hitboxes.h",
        .toolchain = "SDCC",
        .compile = "sdcc -mz80 --opt-code-speed -I build -D SCREEN_HEIGHT=192 -c -o build/%.rel %.c",
        .object = "build/%.rel",
        .link = "sdasz80 -o build/crt0.rel crt0.s\n"
                "sdasz80 -o build/hitboxes.rel build/hitboxes.s\n"
                "sdcc -mz80 --no-std-crt0 --code-loc 0x4000 --data-loc 0xC000 -o build/game.ihx build/crt0.rel "
                "build/hitboxes.rel *\n"
                "makebin -s 49152 build/game.ihx build/game.bin",
        .linked_symbols = "build/game.noi",
        .skipped = 0x4000,
    },
};

const HkStarter *hk_starter_here(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(starters); i++) {
        if (g_file_test(starters[i].main, G_FILE_TEST_EXISTS) && g_file_test(starters[i].mark, G_FILE_TEST_EXISTS))
            return &starters[i];
    }
    return NULL;
}
