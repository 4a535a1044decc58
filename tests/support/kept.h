/* Which registers the routines in a rig keep. */
#pragma once

#include "editor/proof/rig.h"

/* From now on, notes the registers as each routine that the rig calls starts and ends. */
void test_watch_registers(HkRig *rig);

/* Whether the last of those left a register, named as in its header, as it found it. */
bool test_register_kept(const char *name);
