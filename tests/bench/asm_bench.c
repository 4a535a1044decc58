/* How long it takes to lower a project, and to print and assemble it in process.
 *
 *   bench-asm PROJECT */
#include "sdk/export/assemble_unit.h"
#include "sdk/export/print.h"

#include <stdio.h>
#include <time.h>

enum { ROUNDS = 50 };

static double milliseconds_a_round(clock_t ticks)
{
    return 1000.0 * (double)ticks / CLOCKS_PER_SEC / ROUNDS;
}

static bool measure(const HkProject *project, HkFormat format, GError **error)
{
    HkExportOptions options;
    hk_export_options_init(&options);
    options.format = format;
    clock_t lowering = 0, assembling = 0;
    for (int round = 1; round <= ROUNDS; round++) {
        clock_t start = clock();
        g_autoptr(HkUnit) unit = hk_unit_lower(project, &options, error);
        clock_t lowered = clock();
        g_autoptr(HkAssembly) assembly =
            unit ? hk_assemble_unit(unit, &(HkPlacement){.rom = 0x8000, .ram = 0x300}, error) : NULL;
        if (!assembly)
            return false;
        lowering += lowered - start;
        assembling += clock() - lowered;
        if (round == ROUNDS)
            printf("%s: %d bytes; %.1f ms to lower, %.1f ms to print and assemble\n", unit->target->cpu,
                   assembly->rom_size, milliseconds_a_round(lowering), milliseconds_a_round(assembling));
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: bench-asm PROJECT\n");
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = hk_project_load(argv[1], &error);
    if (project && measure(project, HK_FORMAT_CA65, &error) && measure(project, HK_FORMAT_PASMO, &error))
        return 0;
    fprintf(stderr, "%s\n", error->message);
    return 1;
}
