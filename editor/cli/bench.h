/* The parts of `hitkit bench`. */
#pragma once

#include "editor/proof/game_workload.h"
#include "sdk/text/json_writer.h"

/* The workloads that follow the game-like ones. */
enum { HK_BENCH_STANDARD = HK_GAME_COUNT, HK_BENCH_SCROLLING, HK_BENCH_DRAWING };

typedef struct {
    uint32_t seed;
    HkBuild build;
    int workload; /* HK_UNSET for all */
    HkFillOrder fill;
    HkJsonWriter *json; /* NULL for a table */
} HkBench;

bool hk_bench_workloads(const HkBench *bench, HkTargetId target, GError **error);

/* `replay` may be NULL. */
bool hk_bench_project(const HkBench *bench, const HkProject *project, const HkReplay *replay, HkTargetId target,
                      GError **error);

/* Prints nothing if nothing in the project moves. */
bool hk_bench_motion(const HkBench *bench, const HkProject *project, HkTargetId target, GError **error);

/* Prints nothing if the project draws nothing on this machine. */
bool hk_bench_drawing(const HkBench *bench, const HkProject *project, HkTargetId target, GError **error);

/* The slots of each frame that the script plays once the game has set them up. Gives the ROM's machine too. */
HkReplay *hk_bench_record(const char *project, const char *rom, const char *script, HkTargetId *target, GError **error);

void hk_bench_put_decimal(HkJsonWriter *json, const char *key, const char *format, double value);
void hk_bench_put_replay(HkJsonWriter *json, const char *key, const HkReplayCost *cost);
void hk_bench_print_footprint(const char *title, HkFootprint bytes);
