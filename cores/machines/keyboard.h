/* The keys of the MSX's international matrix, by name. Every machine with a keyboard takes its input this way. */
#pragma once

#include "cores/machines/machine.h"

enum { HK_KEY_ROWS = 11, HK_KEY_BITS = 8 };

typedef struct {
    int row, bit;
} HkKey;

/* Takes a letter, a digit, or a name such as "SPACE", "F1", "LEFT", "COMMA" or "NUM7", in either case. "ENTER",
 * "ESCAPE", "BACKSPACE", "DELETE", "INSERT" and a key's own character, such as ",", work too. False if there is no
 * such key. */
bool hk_key_from_name(const char *name, HkKey *key);

/* The key's usual name, in upper case. NULL outside the matrix. */
const char *hk_key_name(HkKey key);

static inline bool hk_key_held(const HkInput *input, HkKey key)
{
    return input->keys[key.row] >> key.bit & 1;
}

static inline void hk_key_set(HkInput *input, HkKey key, bool held)
{
    input->keys[key.row] = (uint8_t)((input->keys[key.row] & ~(1U << key.bit)) | (unsigned)held << key.bit);
}
