/* The yardstick for the game-like workloads: their checks as a game would write them by hand. */
#pragma once

#include "editor/proof/rig.h"

/* A rig with the project's groups, and the routine plain_frame in place of its checks. That leaves each check's count
 * of hits in plain_count. The groups must be unbound screen groups, with at most 64 frames each.
 *
 * `slots_only` must be a copy of the project without its checks, and must outlive the rig. For the Z80 its groups are
 * bound to pages. */
HkRig *hk_plain_loop_rig(const HkProject *project, HkProject *slots_only, HkTargetId target, GError **error);
