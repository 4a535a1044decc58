/* The benchmarks of a scrolling game: world checks, the motion routines and maps. See docs/figures.md. */
#pragma once

#include "editor/proof/rig.h"

typedef enum {
    HK_FIGURE_WORLD_PAIR,
    HK_FIGURE_WORLD_SCAN,
    HK_FIGURE_WORLD_FRAME,
    HK_FIGURE_WORLD_CROWD,
    HK_FIGURE_WORLD_PLACE,
    HK_FIGURE_SWEPT,
    HK_FIGURE_SLIDE,
    HK_FIGURE_POINT,
    HK_FIGURE_PIXEL,
    HK_FIGURE_MAP_AT,
    HK_FIGURE_MAP_MOVE,
    HK_FIGURE_MAP_WALK,
    HK_FIGURE_MAP_MOVE_8,
    HK_FIGURE_MAP_WALK_8,
    HK_FIGURE_STEP,
    HK_FIGURE_STEP_SLOPES,
    HK_FIGURE_COUNT,
} HkFigureId;
extern const char *const hk_figure_words[];

typedef struct {
    double mean;
    long worst;
    int calls;
    int hits; /* on a map, the moves that something stopped */
} HkFigure;

bool hk_scrolling_workload_run(HkTargetId target, HkBuild build, uint32_t seed, HkFigure figures[HK_FIGURE_COUNT],
                               GError **error);
