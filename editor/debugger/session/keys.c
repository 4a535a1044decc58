#include "editor/debugger/session/keys.h"

#include "cores/machines/keyboard.h"
#include "sdk/text/text.h"

#include <string.h>

/* By HkPadButton bit. */
static const char *const button_words[] = {"a", "b", "select", "start", "up", "down", "left", "right", NULL};
static const char second_pad[] = "pad2:";
static const char keyboard[] = "key:";

static const char *after(const char *name, const char *prefix)
{
    return g_ascii_strncasecmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

bool hk_input_add_named(HkInput *input, const char *name, GError **error)
{
    HkKey key;
    const char *key_name = after(name, keyboard);
    if (key_name) {
        if (!hk_key_from_name(key_name, &key))
            return hk_fail(error, "unknown key \"%s\"; keys have names such as W, 7, SPACE, RETURN, LEFT and F1",
                           key_name);
        hk_key_set(input, key, true);
        return true;
    }

    const char *second = after(name, second_pad);
    int button = hk_choose_word("pad button", second ? second : name, button_words, NULL);
    if (button >= 0) {
        input->pads[second != NULL] |= (uint8_t)(1 << button);
        return true;
    }
    if (hk_key_from_name(name, &key))
        return hk_fail(error, "\"%s\" is not a pad button; the keyboard's key is key:%s", name, hk_key_name(key));
    hk_choose_word("pad button", second ? second : name, button_words, error);
    return false;
}

void hk_input_append_names(const HkInput *input, GString *text)
{
    for (size_t pad = 0; pad < G_N_ELEMENTS(input->pads); pad++)
        for (int button = 0; button_words[button]; button++)
            if (input->pads[pad] >> button & 1)
                g_string_append_printf(text, " %s%s", pad ? second_pad : "", button_words[button]);
    for (HkKey key = {0, 0}; key.row < HK_KEY_ROWS; key.row++)
        for (key.bit = 0; key.bit < HK_KEY_BITS; key.bit++)
            if (hk_key_held(input, key))
                g_string_append_printf(text, " %s%s", keyboard, hk_key_name(key));
}

HkInput hk_input_with(HkInput input, HkInput more)
{
    for (size_t i = 0; i < sizeof input; i++)
        ((uint8_t *)&input)[i] |= ((uint8_t *)&more)[i];
    return input;
}

HkInput hk_input_without(HkInput input, HkInput less)
{
    for (size_t i = 0; i < sizeof input; i++)
        ((uint8_t *)&input)[i] &= (uint8_t) ~((uint8_t *)&less)[i];
    return input;
}

bool hk_input_equal(HkInput a, HkInput b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}
