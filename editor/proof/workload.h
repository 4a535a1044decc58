/* The standard benchmark: 8 shots against 16 enemies, of 32 shapes, in 1000 random scenes. docs/figures.md has it. */
#pragma once

#include "editor/proof/lineup.h"

enum { HK_WORKLOAD_SHAPES = 32, HK_WORKLOAD_SHOTS = 8, HK_WORKLOAD_ENEMIES = 16, HK_WORKLOAD_SCENES = 1000 };

typedef enum { HK_CASE_PAIR, HK_CASE_SCAN, HK_CASE_FRAME, HK_CASE_CROWD, HK_CASE_COUNT } HkCase;
extern const char *const hk_case_words[];

typedef struct {
    uint32_t random;
    HkBox field;
    HkBox shapes[HK_WORKLOAD_SHAPES];
} HkWorkload;

/* Draws the shapes, ready for the case's first scene. */
void hk_workload_start(HkWorkload *workload, HkCase which, uint32_t seed);

/* Fills in the next scene. The shots are its first side. */
void hk_workload_next(HkWorkload *workload, HkLineup *lineup);

/* The workload as a project. Its slots may be empty, and its list holds all 128 hits. */
HkProject *hk_workload_project(uint32_t seed, HkBuild build, unsigned use);

typedef struct {
    double mean;
    long worst;
    int hits;  /* as the 8-bit code reported them */
    int bytes; /* of code and tables for this routine alone, without the shapes and what every export has */
} HkCaseResult;

typedef struct {
    HkCaseResult cases[HK_CASE_COUNT]; /* all run on one export that has every routine */
    HkFootprint bytes;                 /* of that export */
    long slowest;                      /* of the frames that are built to be slow: see workload.c */
    long bound;                        /* from the frame routine's header */
} HkWorkloadResult;

bool hk_workload_run(HkTargetId target, HkBuild build, uint32_t seed, HkWorkloadResult *result, GError **error);
