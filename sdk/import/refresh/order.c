#include "sdk/import/refresh/order.h"

static int compare_old(const void *a, const void *b)
{
    return ((const HkRanked *)a)->old - ((const HkRanked *)b)->old;
}

static int compare_new(const void *a, const void *b)
{
    return ((const HkRanked *)a)->new - ((const HkRanked *)b)->new;
}

static bool is_sorted(const GArray *items, GCompareFunc compare)
{
    for (guint i = 1; i < items->len; i++) {
        if (compare(&g_array_index(items, HkRanked, i - 1), &g_array_index(items, HkRanked, i)) > 0)
            return false;
    }
    return true;
}

bool hk_merge_order(GArray *items, bool overrule)
{
    for (guint i = 1; i < items->len; i++) {
        HkRanked *ranked = &g_array_index(items, HkRanked, i);
        if (ranked->old == HK_UNSET)
            *ranked = (HkRanked){ranked->item, ranked[-1].old, ranked[-1].new};
    }
    g_autoptr(GArray) as_in_base = g_array_copy(items);
    g_array_sort(as_in_base, compare_old);
    if (is_sorted(as_in_base, compare_new) || is_sorted(items, compare_new))
        return false;
    bool conflict = !is_sorted(items, compare_old);
    if (overrule || !conflict)
        g_array_sort(items, compare_new);
    return conflict;
}
