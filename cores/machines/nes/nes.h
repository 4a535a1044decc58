/* The NES. Callers go through hk_machine_new. */
#pragma once

#include "cores/machines/machine.h"

HkMachine *hk_nes_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE]);
