/* What hitkit accepts. Anything larger is refused with an error that names the limit. */
#pragma once

enum {
    HK_MAX_FILE_BYTES = 64 << 20,
    HK_MAX_UNPACKED_BYTES = 128 << 20, /* of one file, and all of a project's pixels */
    HK_MAX_NESTING = 64,
    HK_MAX_JSON_VALUES = 2 << 20, /* keys count too, and an object as three */
    HK_MAX_IMAGE_SIDE = 16384,
    HK_MAX_IMAGE_PIXELS = 16 << 20,
    HK_MAX_IMPORTED_FILES = 4096, /* that one file names */
    HK_MAX_IMPORTED_BOXES = 200000,
    HK_MAX_IMPORTED_CELLS = 8 << 20, /* in all of a map's layers */
    HK_MAX_NAME_BYTES = 255,
    HK_MAX_FRAMES = 100000, /* in a project */
    HK_MAX_SPRITE_SIDE = 256,
    HK_MAX_BOX_NAMES = 32, /* in a sprite */
    HK_MIN_OFFSET = -128,  /* of a box's edges from the origin */
    HK_MAX_OFFSET = 255,
    HK_MAX_GROUP_BOX_SIDE = 128,   /* of a box that a routine tests */
    HK_MAX_GROUP_BOX_OFFSET = 127, /* of such a box's left and top edges */
    HK_MAX_GROUPS = 64,
    HK_MAX_CHECKS = 64,
    HK_MAX_EASE = 8, /* pixels */
    HK_MAX_MAPS = 255,
    HK_MAX_SLOTS = 64,
    HK_MAX_HITS = 255,
    HK_MAX_MAP_SIDE = 4096, /* in cells */
    HK_MAX_MAP_CELLS = 1 << 20,
    HK_MAX_OBJECTS = 16384, /* in all of a project's maps, as are the next two */
    HK_MAX_OBJECT_KINDS = 256,
    HK_MAX_OBJECT_VALUES = 16, /* different names */
    HK_MAX_DURATION = 255,
};
