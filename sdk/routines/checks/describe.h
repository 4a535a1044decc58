/* What the templates in 6502/checks and z80/checks are told. frame_plan.h explains the terms. Lists of two are by axis.
 *
 * A side is a body (sdk/routines/body.h), with:
 *   plain            the frame byte is the shape, and alone tells an empty slot
 *   emptiness        how empty slots can be told several at a time: by their "sign", as "zero", or not: "value"
 *   run, run_start   how many shapes there are from the first that has the box to the last, and which is the first
 *   run_has_gaps     some of those lack it
 *   firsts, spans    the 6502's tables by shape: offsets, and sizes less one or 255
 *   boxes            the Z80's table for the run: those four numbers for each shape
 *   may_hide         whether the box can lie wholly outside the field, on each axis that does not wrap
 *   shows            the routine that tells whether it does, or "" if it cannot
 * A check has:
 *   name, upper, a, b, same_group, same_box, pairs, capacity, covers, wraps
 *   has_frame, has_pair, has_scan
 *   overflows        a frame can have more hits than the list holds; scan_overflows is the same for a scan
 *   clears_full      C_full needs clearing: it can be set, or the game need not call hk_init
 *   bit              its bit of hk_unwanted, or 0 if it is alone in its meeting
 * A test has:
 *   check, probe, row, probe_is_a, upper
 *   wide             positions that hit can be more than a signed byte apart
 *   inland           {least, count}: the values of the probe's top byte at which no edge of the field is near
 *   same_page        the name for a routine that tells a hit from one whole pages away; "" if none can be
 *   defines_same_page  no earlier test has the same one
 * A meeting has:
 *   name, upper, method, checks, tests, ration, resumes, looped, twin, paired, skips, follows
 *   probe, row       the sides of its last test, which serve for what all boxes of a group share
 *   one_group        its probes and rows are the same slots
 *   one_probe        all its tests have the same box of the probe
 *   least, most, window   its filters; pixel_most and pixel_window are the same in whole pixels
 *   leads            the next meeting follows
 * and what describe_method.c adds for its method. */
#pragma once

#include "sdk/routines/checks/frame_plan.h"

/* Each fails if the CPU cannot reach a group. They emit the routines that sides share. */
HkRecord *hk_check_record(HkLowering *lowering, const HkCheckPlan *check, const HkMeeting *meeting, GError **error);
HkRecord *hk_describe_meeting(HkLowering *lowering, const HkMeeting *meeting, const char *name, GError **error);

void hk_describe_method(HkLowering *lowering, const HkMeeting *meeting, HkRecord *record);

/* Sets `layout`, the order in which to write `count` unrolled rows from the last to the first. They come in blocks,
 * with stubs between them: up to `behind` for the rows that follow, and `ahead` for those before. A step has `what`,
 * which is "row" or "stub"; `slot`; and `is_last`, for the last row of a block, whose stub comes straight after it. */
void hk_describe_layout(HkLowering *lowering, HkRecord *record, int count, int ahead, int behind);
