/* The arrays' bytes in order. With code, the whole unit assembled for the start of a cartridge. */
#include "sdk/export/assemble_unit.h"
#include "sdk/export/dialects/formats.h"
#include "sdk/export/ram.h"
#include "sdk/text/error.h"

static int find_address(const HkRamBlock *block)
{
    int option = hk_ram_block_option(block);
    return option == HK_UNSET ? hk_ram_block_default(block) : option;
}

static GString *assemble(const HkUnit *unit, GError **error)
{
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_EXTERNAL || hk_item_is_number(item))
            continue;
        hk_fail(error, "%s: a binary file cannot refer to the game's label \"%s\". Export for an assembler.",
                item->origin, item->text ? item->text : item->name);
        return NULL;
    }
    HkRamBlock ram = hk_ram_block(unit, false), zero_page = hk_ram_block(unit, true);
    if (!hk_ram_block_fits(&zero_page, false, error) || !hk_ram_block_fits(&ram, false, error))
        return NULL;
    HkPlacement placement = {unit->target->rom_start, find_address(&ram), .zero_page = find_address(&zero_page)};
    g_autoptr(HkAssembly) assembly = hk_assemble_unit(unit, &placement, error);
    return assembly ? g_string_new_len((const char *)assembly->bytes->data, assembly->bytes->len) : NULL;
}

GString *hk_print_binary(const HkUnit *unit, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind == HK_ITEM_CODE)
            return assemble(unit, error);
        for (guint n = 0; item->kind == HK_ITEM_ARRAY && n < item->values->len; n++)
            g_string_append_c(out, (char)g_array_index(item->values, int, n));
    }
    return g_steal_pointer(&out);
}
