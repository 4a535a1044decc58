/* The pieces of an export that can have a file or a segment of their own, so that a game can put them in banks.
 *
 * Options name them in lists: "maps,tables" chooses, and "code=FIXED,map:cave=BANK3" gives segments. Each item is in
 * exactly one of code, macros, tables, patterns and maps, so files that choose different pieces define nothing twice.
 */
#pragma once

#include "sdk/unit/unit.h"

typedef struct HkPieces HkPieces;

/* Reads the lists in the unit's options. */
HkPieces *hk_pieces_new(const HkUnit *unit, GError **error);
void hk_pieces_free(HkPieces *pieces);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkPieces, hk_pieces_free)

/* Whether the item goes into this file. Constants and variables go with the code. */
bool hk_pieces_choose(const HkPieces *pieces, const HkItem *item);

/* The segment that the options give the item, or NULL. */
const char *hk_pieces_segment(const HkPieces *pieces, const HkItem *item);

/* Has the options' segments follow a map that is renamed, or forget it if `name` is NULL. */
void hk_segments_follow_map(HkExportOptions *options, const char *old, const char *name);

/* The bytes of a bank that the game switches in as one. */
int hk_bank_bytes(const HkUnit *unit);

/* If the options give a label for the cells, turns each map's cells into another name for it, unless they are asked
 * for by name. */
void hk_pieces_leave_out_cells(const HkPieces *pieces, HkUnit *unit);
