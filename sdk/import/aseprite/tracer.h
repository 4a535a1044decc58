/* What the steps of hk_sheet_trace share. */
#pragma once

#include "sdk/import/aseprite/sheet.h"

/* Neighbours whose names differ only in a rising number. */
typedef struct {
    int first, count;
    char *stem; /* the name before the number */
    char *title, *layer, *tag_name;
    int file, tag; /* the second is an index of the sheet's tags, or HK_UNSET */
    bool numbered;
} HkRun;

typedef struct {
    HkReader *reader;
    HkSheet *sheet;
    bool usual; /* every name has the usual form */
    GArray *runs;
    GHashTable *tag_names; /* a name to a GArray of the indices of the tags that have it */
    GPtrArray *titles;     /* by file */
    int *tag_files;        /* by tag; HK_UNSET where it cannot be told */
    bool *named;           /* by tag: some frame's name has it */
    bool several_layers, tags_unsure;
} HkTracer;

static inline HkSheetFrame *hk_traced_frame(const HkTracer *tracer, int index)
{
    return &g_array_index(tracer->sheet->frames, HkSheetFrame, index);
}

static inline const HkSheetTag *hk_traced_tag(const HkTracer *tracer, int index)
{
    return &g_array_index(tracer->sheet->tags, HkSheetTag, index);
}

static inline HkRun *hk_traced_run(const HkTracer *tracer, guint index)
{
    return &g_array_index(tracer->runs, HkRun, index);
}

/* frame_names.c. The second finds the runs and the files, and leaves the number in each frame's name in its `source`.
 */
bool hk_has_usual_names(const HkSheet *sheet);
void hk_read_frame_names(HkTracer *tracer);
bool hk_starts_with_title(const char *name, const char *title);

/* sheet_tags.c. */
bool hk_place_sheet_tags(const HkTracer *tracer, GArray *tags);
