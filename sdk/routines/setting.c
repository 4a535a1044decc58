#include "sdk/routines/setting.h"

static HkRecord *add(HkLowering *lowering, HkRecord *owner, const char *name, int size, const GPtrArray *texts)
{
    HkRecord *setting = hk_record_new(lowering->template);
    bool same = true;
    for (guint i = 0; i < texts->len; i++) {
        hk_append_string(setting, "values", "%s", (const char *)texts->pdata[i]);
        same &= g_str_equal(texts->pdata[i], texts->pdata[0]);
    }
    hk_set_int(setting, "same", same);
    hk_set_string(setting, "value", "%s", (const char *)texts->pdata[0]);
    hk_set_string(setting, "name", "%s", name);
    hk_set_string(setting, "meaning", "%s", "");
    hk_set_int(setting, "size", size);
    if (!same)
        hk_append_record(owner, "settings", setting);
    return setting;
}

HkRecord *hk_add_address_setting(HkLowering *lowering, HkRecord *owner, const char *name, const GPtrArray *labels)
{
    return add(lowering, owner, name, 2, labels);
}

HkRecord *hk_add_setting(HkLowering *lowering, HkRecord *owner, const char *name, const char *meaning, int size,
                         const int *values, int count)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    int least = values[0], most = values[0];
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(texts, g_strdup_printf("%d", values[i] & (size == 1 ? UINT8_MAX : UINT16_MAX)));
        least = MIN(least, values[i]);
        most = MAX(most, values[i]);
    }
    HkRecord *setting = add(lowering, owner, name, size, texts);
    if (least == most) {
        g_autofree char *constant = g_ascii_strup(name, -1);
        hk_add_number(lowering, constant, least < 0 ? least & (size == 1 ? UINT8_MAX : UINT16_MAX) : least, meaning);
        hk_set_string(setting, "value", "%s", constant);
    }
    hk_set_string(setting, "meaning", "%s", meaning);
    hk_set_int(setting, "least", least);
    hk_set_int(setting, "most", most);
    return setting;
}
