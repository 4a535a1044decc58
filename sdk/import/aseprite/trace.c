/* Finds the number that each of a sheet's frames has in its source file, and the file that each tag is from. */
#include "sdk/import/aseprite/tracer.h"

#include "sdk/text/text.h"

static void clear_run(void *data)
{
    HkRun *run = data;
    g_free(run->stem);
    g_free(run->title);
    g_free(run->layer);
    g_free(run->tag_name);
}

/* A file lists its tags by their first frames, and the longer of two first. */
static bool starts_a_file(const HkTracer *tracer, int tag)
{
    const HkSheetTag *own = hk_traced_tag(tracer, tag), *before = hk_traced_tag(tracer, tag - 1);
    return own->from < before->from || (own->from == before->from && own->to >= before->to);
}

/* The tags of all files are in one list, in the files' order. Their names may start with the titles, or else the
 * list must start again once for each file. */
static void give_tags_to_files(HkTracer *tracer)
{
    int count = (int)tracer->sheet->tags->len, files = (int)tracer->titles->len, file = 0, tag = 0;
    for (; tag < count && file < files; tag += file < files) {
        while (file < files && !hk_starts_with_title(hk_traced_tag(tracer, tag)->name, tracer->titles->pdata[file]))
            file++;
        tracer->tag_files[tag] = file;
    }
    if (tag == count)
        return;
    for (tag = file = 0; tag < count; tag++) {
        file += tag > 0 && starts_a_file(tracer, tag);
        tracer->tag_files[tag] = files == 1 ? 0 : file;
    }
    for (tag = 0; files > 1 && file != files - 1 && tag < count; tag++)
        tracer->tag_files[tag] = HK_UNSET;
}

static bool find_tags(HkTracer *tracer)
{
    HkSheet *sheet = tracer->sheet;
    for (guint i = 0; i < tracer->runs->len; i++) {
        HkRun *run = hk_traced_run(tracer, i);
        const GArray *namesakes = run->tag_name ? g_hash_table_lookup(tracer->tag_names, run->tag_name) : NULL;
        int found = 0;
        if (namesakes && !hk_reader_spend_unpacked(tracer->reader, namesakes->len))
            return false;
        for (guint k = 0; namesakes && k < namesakes->len; k++) {
            int tag = g_array_index(namesakes, int, k);
            tracer->named[tag] = true;
            if ((namesakes->len == 1 || tracer->tag_files[tag] == run->file) && ++found == 1)
                run->tag = tag;
        }
        run->tag = found == 1 ? run->tag : HK_UNSET;
        if (run->tag_name && found != 1)
            sheet->doubt = namesakes ? "two tags have one name" : "it has a tag's frames, and does not list the tags";
    }
    /* Names of the user's own form may hold the titles only as parts of the tags. */
    for (int tag = 1; !tracer->usual && tag < (int)sheet->tags->len; tag++)
        sheet->several_files |= tracer->named[tag] && tracer->named[tag - 1] && starts_a_file(tracer, tag);
    return true;
}

/* One way to read the numbers. */
typedef struct {
    int base;
    bool from_tag;
} Counting;

static int shift(const HkTracer *tracer, const HkRun *run, Counting counting)
{
    int start =
        run->tag != HK_UNSET && (counting.from_tag || !run->numbered) ? hk_traced_tag(tracer, run->tag)->from : 0;
    return run->numbered ? start - counting.base : start;
}

/* How many ends of runs lie where a tag or a file starts or ends. HK_UNSET if a frame would lie outside its tag. */
static int rate(const HkTracer *tracer, Counting counting)
{
    int score = 0;
    for (guint i = 0; i < tracer->runs->len; i++) {
        const HkRun *run = hk_traced_run(tracer, i);
        int first = hk_traced_frame(tracer, run->first)->source + shift(tracer, run, counting);
        int last = hk_traced_frame(tracer, run->first + run->count - 1)->source + shift(tracer, run, counting);
        const HkSheetTag *tag = run->tag == HK_UNSET ? NULL : hk_traced_tag(tracer, run->tag);
        if (first < 0 || (tag && (first < tag->from || last > tag->to)))
            return HK_UNSET;
        score += tag ? (first == tag->from) + (last == tag->to) : first == 0;
    }
    return score;
}

static bool count_alike(const HkTracer *tracer, Counting a, Counting b)
{
    for (guint i = 0; i < tracer->runs->len; i++) {
        if (shift(tracer, hk_traced_run(tracer, i), a) != shift(tracer, hk_traced_run(tracer, i), b))
            return false;
    }
    return true;
}

static void number_frames(HkTracer *tracer)
{
    static const Counting ways[] = {{0, true}, {0, false}, {1, true}, {1, false}};
    Counting best = ways[0];
    int most = rate(tracer, best);
    bool tied = false;
    for (size_t i = 1; !tracer->usual && i < G_N_ELEMENTS(ways); i++) {
        int score = rate(tracer, ways[i]);
        tied = score == most ? tied || !count_alike(tracer, best, ways[i]) : tied && score < most;
        best = score > most ? ways[i] : best;
        most = MAX(most, score);
    }
    if (tied || most == HK_UNSET)
        tracer->sheet->doubt = "the frames' names do not tell their numbers";
    for (guint i = 0; i < tracer->runs->len; i++) {
        const HkRun *run = hk_traced_run(tracer, i);
        const HkSheetTag *tag = run->tag == HK_UNSET ? NULL : hk_traced_tag(tracer, run->tag);
        if (!run->numbered && tag &&
            hk_traced_frame(tracer, run->first + run->count - 1)->source != tag->to - tag->from)
            tracer->sheet->doubt = "some of a tag's frames were not exported, and the names do not tell which";
        for (int k = 0; k < run->count; k++)
            hk_traced_frame(tracer, run->first + k)->source += shift(tracer, run, best);
    }
}

/* By the header of the file that the frames are named after. 0 if that is not beside the sheet. */
static int count_source_frames(const HkTracer *tracer)
{
    const char *extension = strrchr(hk_traced_frame(tracer, 0)->name, '.');
    if (!tracer->usual)
        return 0;
    g_autofree char *name = g_strconcat(tracer->titles->pdata[0], extension, NULL);
    g_autofree char *path = hk_path_beside(tracer->reader->path, name);
    g_autoptr(GBytes) bytes = hk_reader_peek(tracer->reader, path);
    size_t size = 0;
    const uint8_t *header = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    return size >= 8 && header[4] == 0xE0 && header[5] == 0xA5 ? header[6] | header[7] << 8 : 0;
}

/* A range of frames is numbered from 0 wherever it starts. It shows only when tags, keys or the source file's frames
 * lie beyond it. */
static void look_for_a_range(HkTracer *tracer)
{
    HkSheet *sheet = tracer->sheet;
    int last = 0, last_tagged = HK_UNSET, last_start = HK_UNSET;
    bool gaps = false;
    for (guint i = 0; i < tracer->runs->len; i++) {
        const HkRun *run = hk_traced_run(tracer, i);
        int end = hk_traced_frame(tracer, run->first + run->count - 1)->source;
        if (run->tag_name || sheet->several_files)
            return;
        last = MAX(last, end);
        gaps |= end >= run->count;
    }
    for (int i = 0; i < (int)sheet->tags->len; i++) {
        last_tagged = MAX(last_tagged, hk_traced_tag(tracer, i)->to);
        last_start = MAX(last_start, hk_traced_tag(tracer, i)->from);
    }
    bool beyond = !gaps && count_source_frames(tracer) > last + 1;
    /* A title can end in a number. */
    if (sheet->frames->len == 1 && MAX(last_tagged, sheet->last_key) <= 0)
        hk_traced_frame(tracer, 0)->source = 0;
    else if (!gaps && (beyond || last_tagged > last || (sheet->last_key > last && last_tagged != last)))
        sheet->doubt = "only some of the frames were exported, and their names do not tell which";
    tracer->tags_unsure = !gaps && (last_start > last || (beyond && sheet->doubt && sheet->tags->len > 0));
}

static bool trace(HkTracer *tracer, GArray *tags)
{
    hk_read_frame_names(tracer);
    give_tags_to_files(tracer);
    if (!find_tags(tracer))
        return false;
    number_frames(tracer);
    look_for_a_range(tracer);
    for (guint i = 0; i < tracer->sheet->tags->len; i++) {
        if (tracer->tags_unsure || (tracer->tag_files[i] == HK_UNSET && !tracer->named[i]))
            hk_reader_warn(tracer->reader, "its tags were left out, since %s",
                           tracer->tags_unsure ? tracer->sheet->doubt : "it does not say which file each is from");
    }
    return hk_place_sheet_tags(tracer, tags);
}

bool hk_sheet_trace(HkReader *reader, HkSheet *sheet, GArray *tags)
{
    bool usual = hk_has_usual_names(sheet);
    if (!usual && !sheet->by_aseprite) {
        for (guint i = 0; i < sheet->frames->len; i++)
            g_array_index(sheet->frames, HkSheetFrame, i).source = (int)i;
        for (guint i = 0; i < sheet->tags->len; i++) {
            const HkSheetTag *tag = &g_array_index(sheet->tags, HkSheetTag, i);
            hk_tags_add(tags, tag->name, tag->from, tag->to, tag->order);
        }
        return true;
    }
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(HkRun));
    g_array_set_clear_func(runs, clear_run);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    for (int i = 0; i < (int)sheet->tags->len; i++) {
        char *name = (char *)g_array_index(sheet->tags, HkSheetTag, i).name;
        if (!g_hash_table_contains(names, name))
            g_hash_table_insert(names, name, g_array_new(FALSE, FALSE, sizeof(int)));
        g_array_append_val(g_hash_table_lookup(names, name), i);
    }
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    g_autofree int *tag_files = g_new0(int, sheet->tags->len + 1);
    g_autofree bool *named = g_new0(bool, sheet->tags->len + 1);
    return trace(&(HkTracer){reader, sheet, usual, runs, names, titles, tag_files, .named = named}, tags);
}
