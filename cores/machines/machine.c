#include "cores/machines/machine.h"

#include "cores/machines/einstein/einstein.h"
#include "cores/machines/msx/msx.h"
#include "cores/machines/nes/nes.h"

#include <assert.h>
#include <stdio.h>

typedef HkMachine *Constructor(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE]);

static Constructor *const constructors[] = {
    [HK_MACHINE_NES] = hk_nes_new,
    [HK_MACHINE_MSX] = hk_msx_new,
    [HK_MACHINE_EINSTEIN] = hk_einstein_new,
};
static_assert(sizeof constructors / sizeof *constructors == HK_MACHINE_COUNT, "a machine has no constructor");

HkMachine *hk_machine_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE])
{
    if (config->kind >= HK_MACHINE_COUNT) {
        snprintf(message, HK_MESSAGE_SIZE, "there is no such machine");
        return NULL;
    }
    return constructors[config->kind](config, message);
}
