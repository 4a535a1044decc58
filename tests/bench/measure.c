#include "tests/bench/measure.h"

#include <glib.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MINUTE = 3606 };

double bench_cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

size_t bench_heap_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* The second number in that file is the pages resident. */
static long resident_kb(void)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents("/proc/self/statm", &text, NULL, NULL))
        return 0;
    return strtol(strchr(text, ' '), NULL, 10) * sysconf(_SC_PAGESIZE) / 1024;
}

bool bench_memory_holds(HkMachine *machine, const char *name, BenchPlay *play)
{
    play(machine, 0, MINUTE);
    /* The first reading brings in the code that takes it. */
    resident_kb();
    long resident_before = resident_kb();
    size_t heap_before = bench_heap_bytes();
    play(machine, MINUTE, 60 * MINUTE);
    size_t heap_after = bench_heap_bytes();
    long resident_after = resident_kb();

    printf("%s, before and after an hour: heap %zu and %zu bytes, resident %ld and %ld KB; a snapshot is %zu bytes\n",
           name, heap_before, heap_after, resident_before, resident_after, machine->state_size);
    return heap_after <= heap_before && resident_after <= resident_before;
}
