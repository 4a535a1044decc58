/* Read-only text that changes under its reader, with the lines of one table marked. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define HK_TYPE_LISTING (hk_listing_get_type())
G_DECLARE_FINAL_TYPE(HkListing, hk_listing, HK, LISTING, GtkGrid)

/* Replaces only what differs, so that the reader keeps their place. */
void hk_listing_show(HkListing *listing, const char *text);

/* Marks the lines with a name that starts with `stem`, and no others. With `reveal` it scrolls to the first. Returns
 * whether there was one. */
bool hk_listing_mark(HkListing *listing, const char *stem, bool reveal);
