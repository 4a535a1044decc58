/* An MSX1: the BIOS in slot 0, a cartridge in slot 1, nothing in slot 2 and 64 KB of RAM in slot 3. */
#pragma once

#include "cores/machines/machine.h"

HkMachine *hk_msx_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE]);
