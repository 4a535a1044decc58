/* A button that is a patch of colour, with a number on it. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>
#include <stdint.h>

#define HK_TYPE_SWATCH (hk_swatch_get_type())
G_DECLARE_FINAL_TYPE(HkSwatch, hk_swatch, HK, SWATCH, GtkButton)

GtkWidget *hk_swatch_new(int number);
int hk_swatch_number(HkSwatch *swatch);
void hk_swatch_show(HkSwatch *swatch, uint32_t rgb, bool chosen);
