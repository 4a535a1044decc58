/* A binding's addresses, as a person would read them. */
#pragma once

#include "sdk/project/binding.h"

/* The address `offset` bytes on from the binding's first: "actors+ACTOR_X+12", or "$E01C". */
char *hk_address_text(const HkSlotArray *bound, int offset);
