/* A project's exported routines, assembled and loaded into a bare CPU, ready to be called and timed.
 *
 * Every cost counts what a game would pay: loading the arguments, the call, the return and recording the hit. RAM
 * starts full of noise, as it does on a real machine, and then hk_init has run. Arrays that a group is bound to are
 * given a place. No outside program is needed. */
#pragma once

#include "cores/machines/bare.h"
#include "sdk/project/binding.h"
#include "sdk/unit/unit.h"

typedef struct HkRig HkRig;

typedef struct {
    int count;
    bool full; /* hits were lost */
    HkHit hits[HK_MAX_HITS];
} HkHitList;

/* The routines alone, with the project's own build setting. The project must outlive the unit. */
HkUnit *hk_rig_lower(const HkProject *project, HkTargetId target, GError **error);

/* Takes the unit over, even when it fails. */
HkRig *hk_rig_load(HkUnit *unit, GError **error);

/* hk_rig_lower, then hk_rig_load. */
HkRig *hk_rig_new(const HkProject *project, HkTargetId target, GError **error);

void hk_rig_free(HkRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkRig, hk_rig_free)

const HkUnit *hk_rig_unit(const HkRig *rig);

/* Its memory and registers, to set and read around hk_rig_call. */
HkBare *hk_rig_bare(HkRig *rig);

/* The value of a label or a constant, named without a prefix; -1 if there is none. */
int hk_rig_symbol(const HkRig *rig, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef struct {
    int rom, ram, zero_page;
    int code; /* the part of `rom` that is not tables */
} HkFootprint;

/* The bytes that the whole export takes. Bound arrays are the game's and do not count. */
HkFootprint hk_rig_footprint(const HkRig *rig);

/* Where one of the game's bindings is, without its stride; and where a slot's record is. */
int hk_rig_address(const HkRig *rig, const char *binding);
int hk_rig_record(const HkRig *rig, const HkGroup *group, int slot);

/* One of a slot's bytes, which the group must have. */
uint8_t *hk_rig_byte(HkRig *rig, const HkGroup *group, HkBinding array, int slot);

/* Stores it as the group does, with noise in the bits that mean nothing. Returns what the slot then is, which differs
 * where two fields share a byte. */
HkSlot hk_rig_set_slot(HkRig *rig, const HkGroup *group, int slot, HkSlot value);
HkSlot hk_rig_get_slot(const HkRig *rig, const HkGroup *group, int slot);

/* Each of these returns the cycles taken, or -1 if the routine did not come back with its stack as it found it. */

/* Any routine, with the registers as they stand in hk_rig_bare. Only the call and the return are added. */
long hk_rig_call(HkRig *rig, int address);

/* A check's routines. `check` is an index into the project's checks, whose `use` must include the routine. */
long hk_rig_frame(HkRig *rig, int check, HkHitList *hits);
long hk_rig_place(HkRig *rig, int check);
long hk_rig_pair(HkRig *rig, int check, int a, int b, bool *hit);
long hk_rig_test(HkRig *rig, int check, int a, int b, bool *hit);
/* As hk_rig_test: through C_test_ix, where the export has one; and through the macro, with a call and a return. */
long hk_rig_test_ix(HkRig *rig, int check, int a, int b, bool *hit);
long hk_rig_test_inline(HkRig *rig, int check, int a, int b, bool *hit);
/* As hk_rig_pair, through C_pair_at, which takes the placed boxes' addresses, where the export has one. */
long hk_rig_pair_at(HkRig *rig, int check, int a, int b, bool *hit);
long hk_rig_scan(HkRig *rig, int check, int a, HkHitList *hits);
/* The same through C_scan_ix, where the export has one. */
long hk_rig_scan_ix(HkRig *rig, int check, int a, HkHitList *hits);

/* hk_frame. */
long hk_rig_whole_frame(HkRig *rig);

/* A check's list as it stands. A slot whose record's address is listed wrongly is given as -1. */
void hk_rig_read_hits(const HkRig *rig, int check, HkHitList *hits);

/* What the cost of HK_USE_PAIR or HK_USE_SCAN counts and a routine's header does not: arguments, and noting a hit. */
long hk_rig_overhead(HkRig *rig, unsigned use);

/* Runs each call's stub (see cpu.h) with this, in place of the CPU's own runner. */
void hk_rig_run_with(HkRig *rig, HkBareRun *run);

/* Takes away the groups' drawing routines, which no check needs, and which fail for art that suits one machine only. */
void hk_rig_leave_out_drawing(HkProject *project);
