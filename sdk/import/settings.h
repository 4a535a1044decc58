/* An import's options, checked and turned into numbers. */
#pragma once

#include <hitkit/import.h>

typedef enum { HK_CLEAR_AUTO, HK_CLEAR_NONE, HK_CLEAR_INDEX, HK_CLEAR_RGB } HkClearKind;

/* A number that was not given is HK_UNSET, unless it says otherwise. The strings belong to the options. */
typedef struct {
    int format, target, edges;
    int frame_width, frame_height; /* 0 if not given, as are the next three */
    int margin, spacing, bank;
    HkClearKind clear_kind;
    uint32_t clear; /* the index or the colour that is transparent */
    bool exact_keys;
    HkSpriteSize sprite_size;
    int hash_base, zero_base; /* of #10 and 010 in a listing; 0 if not given */
    HkDirection directions[4];
    const char *name, *layer, *art, *label, *tables, *box;
} HkImportSettings;

bool hk_import_settings_read(HkImportSettings *settings, const HkImportOptions *options, GError **error);

/* The options as a project saves them: "--frame 16x16 --margin 1". NULL if none is set. */
char *hk_import_options_to_text(const HkImportOptions *options);

/* The reverse. What it does not understand is skipped. */
void hk_import_options_from_text(HkImportOptions *options, const char *text);
