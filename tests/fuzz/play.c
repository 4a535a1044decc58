/* What the debugger reads: ROMs, symbol files and scripts. */
#include "tests/fuzz/targets.h"

#include "editor/debugger/script/script_step.h"

enum { FRAMES = 2, NES_HEADER = 16 };

/* A fuzzer seldom grows a file to the exact size that its header asks for, so the first byte is a number of 8 KB
 * banks to fill by repeating what follows the header. 0 leaves the file as it is. */
static GBytes *stretch(const uint8_t *data, size_t size)
{
    size_t banks = data[0] % 80, length = size - 1;
    if (banks == 0 || length <= NES_HEADER)
        return g_bytes_new(data + 1, length);
    size_t total = banks * 0x2000 + (data[1] == 'N' ? NES_HEADER : 0), filled = MIN(length, total);
    uint8_t *rom = memcpy(g_malloc(total), data + 1, filled);
    for (size_t count; filled < total; filled += count) {
        count = MIN(filled - NES_HEADER, total - filled);
        memcpy(rom + filled, rom + NES_HEADER, count);
    }
    return g_bytes_new_take(rom, total);
}

bool fuzz_rom(const uint8_t *data, size_t size)
{
    if (size < 2)
        return false;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) rom = stretch(data, size);
    HkMachineKind kind;
    const char *name = data[0] < 160 ? "input" : data[0] < 240 ? "input.rom" : "input.com";
    if (!hk_machine_guess(g_bytes_get_data(rom, NULL), g_bytes_get_size(rom), name, &kind, &error))
        return fuzz_check_outcome(false, error, name);
    g_autoptr(HkGame) game = hk_game_new(name, kind, rom, NULL, NULL);
    g_autoptr(HkSession) session = hk_session_new(game, &error);
    if (!fuzz_check_outcome(session, error, name))
        return false;
    hk_session_run(session, FRAMES);
    return true;
}

bool fuzz_symbols(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkSymbols) symbols = hk_symbols_parse(data, size, "input", &error);
    if (!fuzz_check_outcome(symbols, error, "input"))
        return false;
    long value = 0;
    bool found = hk_symbols_evaluate(symbols, "shots_x+3", &value, &error);
    fuzz_check_outcome(found, error, "");
    return true;
}

/* A fuzzed script must not write files, or run for hours. */
static void tame(HkScript *script)
{
    for (guint i = 0; i < script->steps->len; i++) {
        HkScriptStep *step = &g_array_index(script->steps, HkScriptStep, i);
        if (step->kind == HK_STEP_SCREENSHOT || step->kind == HK_STEP_LOG)
            *step = (HkScriptStep){HK_STEP_WAIT, .text = {step->text[0], step->text[1]}};
        if (step->kind == HK_STEP_WAIT || step->kind == HK_STEP_UNTIL)
            step->number = i == 0;
    }
}

bool fuzz_script(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkSymbols) symbols = hk_symbols_new();
    hk_symbols_add(symbols, "shots_x", 0xC000);
    g_autoptr(HkScript) script = hk_script_parse(data, size, "input", symbols, &error);
    if (!fuzz_check_outcome(script, error, "input"))
        return false;

    /* A cartridge that halts at once. */
    static const uint8_t halt[0x2000] = {'A', 'B', 0x10, 0x40, [0x10] = 0x76};
    g_autoptr(GBytes) rom = g_bytes_new_static(halt, sizeof halt);
    g_autoptr(HkGame) game = hk_game_new("game", HK_MACHINE_MSX, rom, symbols, NULL);
    g_autoptr(HkSession) session = hk_session_new(game, &error);
    g_assert_no_error(error);
    tame(script);
    g_autofree char *printed = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&printed, &length);
    bool passed = hk_script_run(script, session, true, out, NULL, &error);
    fclose(out);
    fuzz_check_outcome(passed, error, "input");
    return true;
}
