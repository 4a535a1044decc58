#include "sdk/project/option_words.h"

#include "sdk/text/text.h"

bool hk_parse_fields(HkExportOptions *options, const char *const *words, GError **error)
{
    if (g_strv_length((char **)words) != HK_FIELD_COUNT)
        return hk_fail(error, "a record has four fields, such as left,top,right,bottom");
    for (int i = 0; i < HK_FIELD_COUNT; i++) {
        int field = hk_choose_word("field", words[i], hk_field_words, error);
        if (field < 0)
            return false;
        options->fields[i] = field % HK_FIELD_COUNT;
    }
    return true;
}

bool hk_parse_directions(HkExportOptions *options, const char *const *words, GError **error)
{
    guint count = g_strv_length((char **)words);
    if (count > G_N_ELEMENTS(options->directions))
        return hk_fail(error, "there are only four directions");
    memset(options->directions, 0, sizeof options->directions);
    for (guint i = 0; i < count; i++) {
        int direction = hk_choose_word("direction", words[i], hk_direction_words + HK_DIRECTION_UP, error);
        if (direction < 0)
            return false;
        options->directions[i] = (HkDirection)(HK_DIRECTION_UP + direction);
    }
    return true;
}

bool hk_parse_address(const char *text, int *address, GError **error)
{
    int value;
    if (!hk_parse_number(text, &value) || value < 0 || value > 0xFFFF)
        return hk_fail(error, "\"%s\" is not an address from $0000 to $FFFF", text);
    *address = value;
    return true;
}
