/* Each machine's descriptor, which is a file of this folder. Others reach them through hk_target. */
#pragma once

#include <hitkit/target.h>

extern const HkTarget hk_target_nes, hk_target_msx;
