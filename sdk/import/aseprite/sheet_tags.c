/* Lays the source files' tags on a sheet's frames. */
#include "sdk/import/aseprite/tracer.h"

static void add_tag(const HkTracer *tracer, const HkRun *run, const char *name, HkSheetTag place, GArray *tags)
{
    g_autoptr(GString) full = g_string_new(NULL);
    if (tracer->titles->len > 1 && !hk_starts_with_title(name, run->title))
        g_string_append_printf(full, "%s ", run->title);
    if (tracer->several_layers && run->layer)
        g_string_append_printf(full, "%s ", run->layer);
    hk_tags_add(tags, g_string_append(full, name)->str, place.from, place.to, place.order);
}

/* The first frame from `first` up to `end` whose source is at least `source`. */
static int find_frame(const HkTracer *tracer, int first, int end, int source)
{
    while (first < end) {
        int middle = (first + end) / 2;
        if (hk_traced_frame(tracer, middle)->source < source)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static void place_tag(const HkTracer *tracer, const HkRun *run, const HkSheetTag *tag, int first, int end, GArray *tags)
{
    HkSheetTag place = {NULL, find_frame(tracer, first, end, tag->from),
                        find_frame(tracer, first, end, tag->to + 1) - 1, tag->order};
    if (place.from <= place.to)
        add_tag(tracer, run, tag->name, place, tags);
}

/* Whether a run carries on through the same layer of the same file. A tag that was exported apart never does. */
static bool carries_on(const HkTracer *tracer, const HkRun *run)
{
    return !tracer->usual && run->file == run[-1].file && g_strcmp0(run->layer, run[-1].layer) == 0 &&
           hk_traced_frame(tracer, run->first)->source > hk_traced_frame(tracer, run->first - 1)->source;
}

/* `runs` go once through one layer of one file. */
static bool place_tags(const HkTracer *tracer, const HkRun *runs, int count, GArray *tags)
{
    int first = runs->first, end = runs[count - 1].first + runs[count - 1].count;
    guint before = tags->len;
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    for (const HkRun *run = runs; run < runs + count; run++) {
        if (run->tag != HK_UNSET && g_hash_table_add(placed, GINT_TO_POINTER(run->tag)))
            place_tag(tracer, run, hk_traced_tag(tracer, run->tag), first, end, tags);
        else if (run->tag == HK_UNSET && run->tag_name)
            add_tag(tracer, run, run->tag_name, (HkSheetTag){NULL, run->first, run->first + run->count - 1, 0}, tags);
    }
    bool any_named = tags->len > before;
    int others = tracer->tags_unsure || (any_named && tracer->usual) ? 0 : (int)tracer->sheet->tags->len;
    for (int i = 0; i < others; i++) {
        const HkSheetTag *tag = hk_traced_tag(tracer, i);
        bool whole =
            tag->from >= hk_traced_frame(tracer, first)->source && tag->to <= hk_traced_frame(tracer, end - 1)->source;
        if (tracer->tag_files[i] == runs->file && !tracer->named[i] && (whole || !any_named))
            place_tag(tracer, runs, tag, first, end, tags);
    }
    if (tags->len == before && (tracer->titles->len > 1 || tracer->several_layers))
        add_tag(tracer, runs, "", (HkSheetTag){NULL, first, end - 1, HK_PLAY_FORWARD}, tags);
    return hk_reader_spend_unpacked(tracer->reader, (gint64)others * (gint64)sizeof(HkSheetTag)) &&
           (tags->len <= HK_MAX_FRAMES ||
            hk_reader_fail(tracer->reader, "it has more tags than the limit of %d", HK_MAX_FRAMES));
}

bool hk_place_sheet_tags(const HkTracer *tracer, GArray *tags)
{
    for (guint first = 0, end = 1; first < tracer->runs->len; first = end++) {
        while (end < tracer->runs->len && carries_on(tracer, hk_traced_run(tracer, end)))
            end++;
        if (!place_tags(tracer, hk_traced_run(tracer, first), (int)(end - first), tags))
            return false;
    }
    return true;
}
