/* Several frames of a strip, or several tiles, chosen with Shift and Ctrl. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GArray *numbers; /* int, rising. It is replaced and never changed, so a reference keeps what it had. */
    int anchor;      /* where a range starts from */
} HkPicks;

typedef enum { HK_PICK_ONLY, HK_PICK_RANGE, HK_PICK_TOGGLE } HkPickHow;

/* What a click on `number` does. The first on a zeroed HkPicks must be HK_PICK_ONLY. Returns the one to work on:
 * `number`, unless that has just been taken out. The last cannot be. */
int hk_picks_click(HkPicks *picks, int number, HkPickHow how);
void hk_picks_clear(HkPicks *picks);

bool hk_picks_have(const HkPicks *picks, int number);
int hk_picks_count(const HkPicks *picks);
int hk_picks_at(const HkPicks *picks, int index);

/* The numbers from one end to the other, rising. */
GArray *hk_numbers_between(int a, int b);
