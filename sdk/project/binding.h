/* Where a group keeps one byte of each slot: in an array that export makes, or wherever "bind" says.
 *
 * A binding is a label, then an offset and a stride if it needs them: "enemy_x", "hero+1", "oam+23+16*slot". */
#pragma once

#include <hitkit/project.h>

/* The end of the name of each HkBinding's array. */
extern const char *const hk_bind_words[];

/* Slot i's byte is at label + offset + i * stride. */
typedef struct {
    char *label;
    int offset, stride;
} HkSlotArray;

void hk_slot_array_clear(HkSlotArray *array);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkSlotArray, hk_slot_array_clear)

bool hk_binding_parse(const char *text, HkSlotArray *array, GError **error);

/* For the `check` of a key that is such a label. */
bool hk_validate_binding(const char *text, GError **error);

/* The group must be valid. With one slot the stride is always 1. */
HkSlotArray hk_group_array(const HkGroup *group, HkBinding array);

int hk_group_stride(const HkGroup *group, HkBinding array);

/* Whether any of its strides is more than 1. */
bool hk_group_is_in_records(const HkGroup *group);
