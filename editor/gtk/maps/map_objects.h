/* A map's objects on its canvas: drawing them, and what the object tool does. Places are positions, as
 * actors have: the map's top left pixel is at its origin. */
#pragma once

#include "editor/gtk/editor.h"

/* `whole` is where the map is, and `visible` the part of the canvas that shows. */
void hk_objects_paint(cairo_t *cairo, const HkEditor *editor, HkBox whole, HkBox visible);

/* Chooses the object there, or puts one like the last in that cell. `secondary` removes it. True if one is then held.
 */
bool hk_objects_press(HkEditor *editor, HkPoint at, bool secondary);

/* Each acts on the editor's object. */
void hk_objects_move(HkEditor *editor, HkPoint to);
void hk_objects_remove(HkEditor *editor);
