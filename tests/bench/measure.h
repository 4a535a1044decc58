/* What the machines' benchmarks measure with. */
#pragma once

#include "cores/machines/machine.h"

double bench_cpu_seconds(void);
size_t bench_heap_bytes(void);

/* Runs frames `first` to `first + count - 1` of a benchmark's play. */
typedef void BenchPlay(HkMachine *machine, int first, int count);

/* Plays a minute and then an hour, and prints the memory in use before and after the hour. False if it grew. */
bool bench_memory_holds(HkMachine *machine, const char *name, BenchPlay *play);
