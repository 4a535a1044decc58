#include "editor/edit/picks.h"

GArray *hk_numbers_between(int a, int b)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (int number = MIN(a, b); number <= MAX(a, b); number++)
        g_array_append_val(numbers, number);
    return numbers;
}

int hk_picks_count(const HkPicks *picks)
{
    return (int)picks->numbers->len;
}

int hk_picks_at(const HkPicks *picks, int index)
{
    return g_array_index(picks->numbers, int, index);
}

static int rising(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

bool hk_picks_have(const HkPicks *picks, int number)
{
    return g_array_binary_search(picks->numbers, &number, rising, NULL);
}

void hk_picks_clear(HkPicks *picks)
{
    g_clear_pointer(&picks->numbers, g_array_unref);
}

static GArray *toggled(GArray *old, int number)
{
    GArray *numbers = g_array_copy(old);
    guint index = 0;
    if (!g_array_binary_search(numbers, &number, rising, &index))
        g_array_sort(g_array_append_val(numbers, number), rising);
    else if (numbers->len > 1)
        g_array_remove_index(numbers, index);
    return numbers;
}

int hk_picks_click(HkPicks *picks, int number, HkPickHow how)
{
    g_autoptr(GArray) old = picks->numbers;
    if (how != HK_PICK_RANGE)
        picks->anchor = number;
    picks->numbers = how == HK_PICK_TOGGLE ? toggled(old, number) : hk_numbers_between(picks->anchor, number);
    if (hk_picks_have(picks, number))
        return number;
    picks->anchor = hk_picks_at(picks, 0);
    return picks->anchor;
}
