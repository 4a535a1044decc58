#include "sdk/project/binding.h"

#include "sdk/project/validate.h"
#include "sdk/text/text.h"

enum { MOST_OFFSET = 4095, MOST_STRIDE = 255 };

const char *const hk_bind_words[] = {"x", "y", "frame", "x_hi", "y_hi", NULL};

void hk_slot_array_clear(HkSlotArray *array)
{
    g_clear_pointer(&array->label, g_free);
}

static int number_in(const GMatchInfo *match, int group, int fallback)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    if (!text || !*text)
        return fallback;
    return (int)(text[0] == '$' ? g_ascii_strtoll(text + 1, NULL, 16) : g_ascii_strtoll(text, NULL, 10));
}

bool hk_binding_parse(const char *text, HkSlotArray *array, GError **error)
{
#define NUMBER "([0-9]{1,9}|\\$[0-9A-Fa-f]{1,7})"
    static const char pattern[] = "^([A-Za-z_][A-Za-z0-9_]*)(?: *\\+ *" NUMBER ")?"
                                  "(?: *\\+ *(?|" NUMBER " *\\* *slot|slot *\\* *" NUMBER "))?\\z";
#undef NUMBER
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return hk_fail(error,
                       "\"%s\" is not a label of the game's, or one with an offset and a stride. Write it like "
                       "\"enemy_x\", \"hero+1\" or \"oam+3+4*slot\".",
                       text);
    *array = (HkSlotArray){g_match_info_fetch(match, 1), number_in(match, 2, 0), number_in(match, 3, 1)};
    return (hk_validate_range("the offset", array->offset, 0, MOST_OFFSET, error) &&
            hk_validate_range("the stride", array->stride, 1, MOST_STRIDE, error)) ||
           hk_fail_in(error, "\"%s\": ", text);
}

bool hk_validate_binding(const char *text, GError **error)
{
    g_auto(HkSlotArray) array = {0};
    return hk_binding_parse(text, &array, error);
}

HkSlotArray hk_group_array(const HkGroup *group, HkBinding array)
{
    HkSlotArray found = {.stride = 1};
    if (group->bind[array]) {
        hk_binding_parse(group->bind[array], &found, NULL);
    } else {
        g_autofree char *label = hk_label(group->name);
        found.label = g_strjoin("_", label, hk_bind_words[array], NULL);
    }
    if (group->slots == 1)
        found.stride = 1;
    return found;
}

int hk_group_stride(const HkGroup *group, HkBinding array)
{
    g_auto(HkSlotArray) found = hk_group_array(group, array);
    return found.stride;
}

bool hk_group_is_in_records(const HkGroup *group)
{
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        if (hk_group_stride(group, array) > 1)
            return true;
    }
    return false;
}
