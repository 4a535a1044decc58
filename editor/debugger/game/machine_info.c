#include "editor/debugger/game/machine_info.h"

#include "cores/machines/rom_file.h"

const char *const hk_machine_words[] = {"nes", "msx", "einstein", NULL};
const char *const hk_mapper_words[] = {"plain", "ascii8", "ascii16", "konami", "konami-scc", NULL};

static const HkMachineInfo machines[] = {
    [HK_MACHINE_NES] =
        {
            .title = "NES",
            .target = HK_TARGET_NES,
            .cpu_hertz = {1789773, 1662607},
            .symbol_suffixes = {".dbg", ".lbl", ".labels", ".sym", ".fns", ".ram.nl", ".0.nl", ".mlb", ".map"},
            .call = {.offset = 1, .size = 2, .bias = 1},
            .interrupt = {.offset = 2, .size = 3},
            .interrupt_cycles = 7,
            .interrupt_vectors = {0xFFFA, 0xFFFE},
            .hardware_hit = "Sprite-0 hit",
            .hit_is_with_background = true,
        },
    [HK_MACHINE_MSX] =
        {
            .title = "MSX",
            .target = HK_TARGET_MSX,
            .cpu_hertz = {3579545, 3579545},
            .has_bios = true,
            .has_keyboard = true,
            .symbol_suffixes = {".sym", ".symbol", ".noi", ".map"},
            .call = {.size = 2},
            .interrupt = {.size = 2},
            .interrupt_cycles = 13,
            .vectored_interrupt_cycles = 19,
            .interrupt_handler = 0x0038,
            .hardware_hit = "Coincidence bit",
        },
    [HK_MACHINE_EINSTEIN] =
        {
            .title = "Einstein",
            .target = HK_TARGET_MSX,
            .cpu_hertz = {4000000, 4000000},
            .has_keyboard = true,
            .symbol_suffixes = {".sym", ".symbol", ".noi", ".map"},
            .call = {.size = 2},
            .hardware_hit = "Coincidence bit",
        },
};
G_STATIC_ASSERT(G_N_ELEMENTS(machines) == HK_MACHINE_COUNT);

const HkMachineInfo *hk_machine_info(HkMachineKind kind)
{
    return &machines[kind];
}

static bool contains(const uint8_t *rom, size_t size, const char *mark)
{
    for (size_t offset = 0; offset < size; offset++)
        if (hk_has_text_at(rom, size, offset, mark))
            return true;
    return false;
}

bool hk_machine_guess(const uint8_t *rom, size_t size, const char *path, HkMachineKind *kind, GError **error)
{
    static const struct {
        size_t offset;
        const char *mark;
        HkMachineKind kind;
    } headers[] = {
        {0, "NES\x1A", HK_MACHINE_NES},  {0, "FDS\x1A", HK_MACHINE_NES}, {0, "UNIF", HK_MACHINE_NES},
        {0, "NESM\x1A", HK_MACHINE_NES}, {0, "AB", HK_MACHINE_MSX},      {0x4000, "AB", HK_MACHINE_MSX},
    };
    /* A file with no header goes to the machine that its name suggests, which can say what is wrong with it. */
    static const struct {
        const char *suffix;
        HkMachineKind kind;
    } suffixes[] = {
        {".com", HK_MACHINE_EINSTEIN}, {".nes", HK_MACHINE_NES}, {".fds", HK_MACHINE_NES}, {".rom", HK_MACHINE_MSX},
        {".mx1", HK_MACHINE_MSX},      {".mx2", HK_MACHINE_MSX}, {".dsk", HK_MACHINE_MSX}, {".cas", HK_MACHINE_MSX},
    };
    enum { LARGEST_COM = 0xEA00 };

    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        *kind = headers[i].kind;
        if (hk_has_text_at(rom, size, headers[i].offset, headers[i].mark))
            return true;
    }
    g_autofree char *name = g_ascii_strdown(path, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        *kind = suffixes[i].kind;
        if (g_str_has_suffix(name, suffixes[i].suffix))
            return true;
    }
    /* OUT (9),A and no OUT ($99),A: it drives the video chip where the Einstein has it. */
    *kind = HK_MACHINE_EINSTEIN;
    if (size <= LARGEST_COM && contains(rom, size, "\xD3\x09") && !contains(rom, size, "\xD3\x99"))
        return true;
    return hk_fail(error, "%s: this has no NES or MSX header, and is not an Einstein .COM; name one with --machine",
                   path);
}
