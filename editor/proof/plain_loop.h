/* The yardstick for the game-like workloads: their checks as a game would write them by hand. */
#pragma once

#include "editor/proof/rig.h"

/* A rig with the project's groups, and the routine plain_frame in place of its checks. That leaves each check's count
 * of hits in plain_count. The groups must be screen groups in their own arrays, of 256 bytes in all.
 *
 * `slots_only` must be a copy of the project without its checks, and must outlive the rig. */
HkRig *hk_plain_loop_rig(const HkProject *project, const HkProject *slots_only, HkTargetId target, GError **error);
