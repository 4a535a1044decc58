/* Enough of a Tatung Einstein TC-01 to run a .COM program with no ROM. The machine serves the system calls itself. */
#pragma once

#include "cores/machines/machine.h"

HkMachine *hk_einstein_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE]);
