/* What a project's checks cost on a target, found by running its exported routines on an emulated CPU.
 *
 * It needs no outside program and takes a fraction of a second, so an editor can call it after each edit. */
#pragma once

#include "editor/proof/rig.h"

typedef struct {
    bool exported; /* false leaves the rest 0 */
    long typical;  /* the mean with every slot in use, at random places in the picture */
    long slowest;  /* the most that was seen, in crowds and heaps too */
    long worst;    /* no input takes longer: the bound in the routine's header */
} HkRoutineCost;

typedef struct {
    char *label; /* hk_check_label */
    HkRoutineCost frame, place, scan, pair, test;
    const char *method;      /* of its frame routine; NULL if it has none */
    int list_hits, list_ram; /* 0 if it has no list */
    HkFootprint bytes;       /* what it adds to an export with no checks; two checks may share some of it */
} HkCheckCost;

typedef struct {
    const HkTarget *target;
    int check_count;
    HkCheckCost *checks; /* in the project's order */
    long typical, worst; /* of hk_frame; 0 if no check has a frame routine */
    HkFootprint bytes;   /* of all routines, with their tables and the groups' arrays */
} HkCost;

/* `project` must be valid. */
HkCost *hk_cost_measure(const HkProject *project, HkTargetId target, uint32_t seed, GError **error);
void hk_cost_free(HkCost *cost);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkCost, hk_cost_free)

/* The methods that the project's frame routines use, each once: "sieve, columns". */
char *hk_cost_methods(const HkProject *project, HkTargetId target);

/* Cycles as a percentage of one 60 Hz frame. */
double hk_frame_share(const HkTarget *target, long cycles);
