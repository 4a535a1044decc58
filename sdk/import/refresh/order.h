/* The order of a list, when the file or the user has changed it. */
#pragma once

#include <hitkit/project.h>

/* An item's places in the base's list and in the file's. Both are HK_UNSET if either list lacks it, and it then stays
 * after the item before it. */
typedef struct {
    void *item;
    int old, new;
} HkRanked;

/* Sorts an array of HkRanked as the file has them, if the file changed their order. Returns whether the user had given
 * them a third order, which is only replaced if `overrule`. */
bool hk_merge_order(GArray *items, bool overrule);
