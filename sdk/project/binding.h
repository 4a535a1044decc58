/* Where a game keeps its data: in arrays that export makes, or wherever "bind" says.
 *
 * A binding is a label or a number, then named and numbered offsets and a stride if it needs them: "enemy_x",
 * "player.x", "$E010", "actors+ACTOR_X+12*slot". Nothing else passes, so it is safe to put into source. */
#pragma once

#include <hitkit/project.h>

/* The end of the name of each HkBinding's array. */
extern const char *const hk_bind_words[];

/* Slot i's byte is at label + the named offsets + offset + i * stride. */
typedef struct {
    char *label; /* as the game spells it; a number is "$E010" */
    int offset, stride;
    GStrv names; /* the named offsets; never NULL */
} HkSlotArray;

void hk_slot_array_clear(HkSlotArray *array);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkSlotArray, hk_slot_array_clear)

bool hk_binding_parse(const char *text, HkSlotArray *array, GError **error);

/* For the `check` of a key that is a binding, with a stride or without. */
bool hk_validate_binding(const char *text, GError **error);
bool hk_validate_address(const char *text, GError **error);

/* A byte or a range of bytes as a key has it: "30" or "30-af". */
bool hk_parse_byte_range(const char *text, int *first, int *last, GError **error);
char *hk_byte_range_text(int first, int last);

/* One entry of "values", from and to its text: "10-1f" and "bat:0-3". */
bool hk_group_parse_values(HkGroup *group, const char *range, const char *frames, GError **error);
char *hk_values_frames_text(const HkFrameValues *values);

/* The group of "group.box", with `box` pointing into the text; NULL if there is none. */
HkGroup *hk_find_group_box(const HkProject *project, const char *text, const char **box);

/* The rest take a valid group. */

/* Whether its slots have this byte. */
bool hk_group_has(const HkGroup *group, HkBinding array);

/* With one slot the stride is always 1. */
HkSlotArray hk_group_array(const HkGroup *group, HkBinding array);

int hk_group_stride(const HkGroup *group, HkBinding array);

/* Whether any of its strides is more than 1. */
bool hk_group_is_in_records(const HkGroup *group);

/* The last whole pixel that a position can name: 255, 4095 or 65535. */
int hk_group_last(const HkGroup *group);

/* The state (hitkit/group.h) of an empty slot, or HK_NEVER_EMPTY. */
int hk_group_empty_state(const HkGroup *group);

/* A slot, however it is stored. */
typedef struct {
    int x, y;         /* in whole pixels */
    int frame;        /* its state */
    int x_sub, y_sub; /* 256ths of a pixel */
    int vx, vy;       /* in 256ths of a pixel */
} HkSlot;

/* `bytes` has an entry for each HkBinding, which is 0 if the group lacks it. */
HkSlot hk_slot_decode(const HkGroup *group, const uint8_t bytes[HK_BIND_COUNT]);

/* `bytes` points at each byte, or is NULL for one that the group lacks. Bits that mean nothing stay as they are. Two
 * may be one byte, so that a slot need not read back as it was given: a live one cannot be at y = 0 if that is empty.
 */
void hk_slot_encode(const HkGroup *group, HkSlot slot, uint8_t *const bytes[HK_BIND_COUNT]);

/* The flags that exist in the game: all, unless the map has masks and leaves some out. */
uint8_t hk_map_known_flags(const HkMap *map);
