/* Reads a game's memory: its bytes and words, and its slots however they are stored. */
#pragma once

#include "editor/debugger/game/probe.h"
#include "sdk/project/binding.h"

/* An address of HK_UNSET reads as 0. */
int hk_peek(const HkMachine *machine, int address);
uint16_t hk_peek_word(const HkMachine *machine, int address);

/* A group at one moment: whole pixels, and states (hitkit/group.h). */
typedef struct {
    uint16_t x[HK_MAX_SLOTS], y[HK_MAX_SLOTS], frame[HK_MAX_SLOTS];
} HkSlots;

HkSlot hk_read_slot(const HkMachine *machine, const HkProbeGroup *group, int slot);
void hk_read_slots(const HkMachine *machine, const HkProbeGroup *group, HkSlots *slots);

/* Before a game sets its groups up, their memory is all one value, which would put every slot in one place. */
bool hk_slots_are_blank(const HkMachine *machine, const HkProbe *probe);
