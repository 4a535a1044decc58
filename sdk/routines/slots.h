/* The groups' arrays, and what templates know of a group. Templates reach a slot through slots.inc alone.
 *
 * A group's record has:
 *   name, upper      its label, and the same for constants
 *   slots, world, fraction, last, speed, by_address
 *   stride           that all of its fields share; 1 if they differ
 *   record           slot 0's record, if it is by_address
 *   x, y, frame...   its fields, named as in "bind", or 0 for one that it lacks
 *   low, high, sub   lists of those by axis, as are speed_whole and speed_sub
 *   frame_mask       and live_mask
 *   empty            the value of `live`, or else of `frame`, in an empty slot; -1 if none ever is
 *   first_frame      the lowest value of `frame` that is one
 *   frame_bytes      one more than the highest
 *
 * A field's record has:
 *   at, offset       slot 0's address; its place in the record, with a sign
 *   stride, bound
 *   upper, mask      its name for constants; of frame, live and facing, the bits that count */
#pragma once

#include "sdk/project/binding.h"
#include "sdk/routines/lowering.h"

/* Each group's arrays. */
void hk_lower_slots(HkLowering *lowering);

HkRecord *hk_group_record(HkLowering *lowering, const HkGroup *group);

/* Fails if the CPU's index cannot reach all of the group's slots. */
bool hk_group_check_reach(const HkLowering *lowering, const HkGroup *group, GError **error);

/* The rows of a table by frame byte: one for each byte up to the last frame, and then, in a group with a facing byte,
 * as many again for slots that face left. */
typedef struct {
    int each_way, total;
    int state[HK_STATE_COUNT]; /* by row */
} HkFrameRows;

/* `views` is from hk_group_frames. */
HkFrameRows hk_frame_rows(const HkGroup *group, const GArray *views);

/* Declares the game's names in a valid binding, of which `bytes` are used, and returns it as the unit's code spells
 * it, without its stride. */
char *hk_add_external(HkUnit *unit, const char *origin, const char *binding, int bytes, bool zero_page);

/* The unit's name for one of the game's: the same, unless only some assemblers would take that for a label. */
char *hk_external_name(const char *spelling);
