/* The project's sprites, for an HkItemList. */
#pragma once

#include "editor/gtk/widgets/item_list.h"

extern const HkItemSource hk_sprite_source;
