/* The machine's picture with its border and overlay, scaled by a whole number. The wheel zooms, and a drag pans.
 *
 * It takes the game's keys while it has the focus. Its "description" property says what is pointed at, or how the two
 * boxes that were chosen stand to each other. */
#pragma once

#include "editor/gtk/play/player.h"

#include <gtk/gtk.h>

#define HK_TYPE_PLAY_PICTURE (hk_play_picture_get_type())
G_DECLARE_FINAL_TYPE(HkPlayPicture, hk_play_picture, HK, PLAY_PICTURE, GtkWidget)

/* Once, before it is shown. */
void hk_play_picture_set_player(HkPlayPicture *picture, HkPlayer *player);

/* Chooses a contact's two boxes, as two clicks would. */
void hk_play_picture_choose(HkPlayPicture *picture, const HkContact *contact);

/* In, out, or with 0 back to the whole picture. It goes towards the chosen boxes. */
void hk_play_picture_zoom(HkPlayPicture *picture, int step);

/* Where the middle of one of the machine's pixels is in the widget. */
graphene_point_t hk_play_picture_locate(HkPlayPicture *picture, int x, int y);
