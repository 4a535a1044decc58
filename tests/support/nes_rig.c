#include "tests/support/nes_rig.h"

#include <string.h>

#include "tests/support/nestopia.h"

HkMachine *test_nes_new(const void *rom, size_t size, int hertz)
{
    char message[HK_MESSAGE_SIZE];
    HkMachineConfig config = {.kind = HK_MACHINE_NES, .rom = rom, .rom_size = size, .hertz = hertz};
    HkMachine *nes = hk_machine_new(&config, message);
    cr_assert_not_null(nes, "%s", message);
    return nes;
}

char *test_outside_path(const char *relative)
{
    const char *folder = g_getenv("HITKIT_TEST_ROMS");
    if (!folder || !*folder)
        cr_skip_test("HITKIT_TEST_ROMS is not set");
    g_autofree char *repository = g_strdup_printf("%s/%.*s", folder, (int)strcspn(relative, "/"), relative);
    if (!g_file_test(repository, G_FILE_TEST_IS_DIR))
        cr_skip_test("%s has not been cloned", repository);
    return g_build_filename(folder, relative, NULL);
}

HkMachine *test_nes_open(const char *path, int hertz)
{
    g_autofree char *rom = NULL;
    size_t size = 0;
    cr_assert(g_file_get_contents(path, &rom, &size, NULL), "cannot read %s", path);
    return test_nes_new(rom, size, hertz);
}

void test_need_nestopia(void)
{
    if (!nestopia_installed())
        test_skip_or_fail("Nestopia's libretro core");
}

void test_nes_run(HkMachine *nes, int frames, uint8_t pad)
{
    for (int i = 0; i < frames; i++)
        nes->ops->run_frame(nes, &(HkInput){.pads = {pad}}, NULL);
}

uint8_t test_nes_peek(const HkMachine *nes, uint16_t address)
{
    return nes->ops->peek(nes, address);
}

void test_nes_free(HkMachine *nes)
{
    nes->ops->destroy(nes);
}
