#include "tests/support/z80_rig.h"

#include "cores/machines/keyboard.h"

GBytes *test_pasmo_file(const char *path)
{
    test_need_program("pasmo");
    g_autofree char *quoted = g_shell_quote(path);
    test_run_ok("pasmo -I \"$(dirname %s)\" %s pasmo.bin", quoted, quoted);
    size_t size = 0;
    char *bytes = test_read("pasmo.bin", &size);
    return g_bytes_new_take(bytes, size);
}

GBytes *test_pasmo(const char *source)
{
    test_write("pasmo.asm", source);
    return test_pasmo_file("pasmo.asm");
}

GBytes *test_cartridge(const char *code)
{
    g_autofree char *source = g_strconcat(" org $4000\n db 'AB'\n dw $4010\n ds 12\n", code, "\n ds $8000-$\n", NULL);
    return test_pasmo(source);
}

HkMachine *test_machine_try(GBytes *rom, HkMachineConfig config, char message[HK_MESSAGE_SIZE])
{
    config.rom = g_bytes_get_data(rom, &config.rom_size);
    return hk_machine_new(&config, message);
}

static HkMachine *machine_new(GBytes *rom, HkMachineConfig config)
{
    char message[HK_MESSAGE_SIZE];
    HkMachine *machine = test_machine_try(rom, config, message);
    cr_assert_not_null(machine, "%s", message);
    return machine;
}

static void append_cbios(GByteArray *image, const char *name)
{
    g_autofree char *path = g_build_filename("/usr/share/cbios", name, NULL);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL)) {
        cr_assert(g_strcmp0(g_getenv("CI"), "true") != 0, "%s is missing", path);
        cr_skip_test("%s is missing", path);
    }
    g_byte_array_append(image, (const uint8_t *)bytes, size);
}

HkMachine *test_msx_new(GBytes *rom, TestBios bios, int hertz)
{
    g_autoptr(GByteArray) image = g_byte_array_new();
    if (bios != TEST_NO_BIOS)
        append_cbios(image, hertz == 50 ? "cbios_main_msx1.rom" : "cbios_main_msx1_jp.rom");
    if (bios == TEST_CBIOS_WITH_LOGO)
        append_cbios(image, "cbios_logo_msx1.rom");
    return machine_new(
        rom, (HkMachineConfig){.kind = HK_MACHINE_MSX, .bios = image->data, .bios_size = image->len, .hertz = hertz});
}

HkMachine *test_einstein_new(GBytes *program)
{
    return machine_new(program, (HkMachineConfig){.kind = HK_MACHINE_EINSTEIN});
}

HkInput test_keys(const char *keys)
{
    HkInput input = {0};
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++) {
        HkKey key;
        cr_assert(hk_key_from_name(*name, &key), "there is no key %s", *name);
        hk_key_set(&input, key, true);
    }
    return input;
}

HkMachineFrame test_run_frames(HkMachine *machine, int frames, const char *keys)
{
    HkInput input = test_keys(keys);
    for (int i = 0; i < frames; i++)
        machine->ops->run_frame(machine, &input, NULL);
    return machine->ops->frame(machine);
}

char *test_print_memory(const HkMachine *machine, uint16_t address, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%02X%c", machine->ops->peek(machine, address + i), i + 1 < count ? ' ' : '\n');
    return g_string_free(text, FALSE);
}

void test_assert_memory(const HkMachine *machine, uint16_t address, const char *bytes)
{
    g_autofree char *found = g_strchomp(test_print_memory(machine, address, (int)(strlen(bytes) + 1) / 3));
    cr_assert_str_eq(found, bytes, "$%04X holds %s, not %s", address, found, bytes);
}

void test_machine_free(HkMachine *machine)
{
    machine->ops->destroy(machine);
}
