/* A side bar's list of sprites, boxes, groups, checks or maps. It makes rows only for what is near the screen. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_ITEM_LIST (hk_item_list_get_type())
G_DECLARE_FINAL_TYPE(HkItemList, hk_item_list, HK, ITEM_LIST, HkPanel)

/* A button at the end of each row. */
typedef struct {
    const char *icon, *title;
    bool (*is_on)(const HkEditor *editor, int index);
    void (*toggle)(HkEditor *editor, int index);
} HkItemToggle;

typedef struct {
    const char *name; /* for screen readers */
    int (*count)(const HkEditor *editor);
    void (*describe)(const HkEditor *editor, int index, GString *title, GString *detail);
    int (*selected)(const HkEditor *editor); /* -1 for none */
    void (*select)(HkEditor *editor, int index);
    const char *activate; /* the action for a double click or Enter; may be NULL */
    /* A square picture at the start of each row; may be NULL. */
    void (*draw)(const HkEditor *editor, int index, cairo_t *cairo, int size);
    int picture_size;
    bool one_line;               /* the detail is beside the title */
    const HkItemToggle *toggles; /* ended by one with no icon; may be NULL */
    bool whole;                  /* as tall as its rows, for a side bar that scrolls itself */
} HkItemSource;

void hk_item_list_set_source(HkItemList *list, const HkItemSource *source);
