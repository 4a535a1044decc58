/* Takes the names of a sheet's frames apart.
 *
 * Aseprite's usual name is "{title} ({layer}) #{tag} {frame}.{extension}", less the parts that do not apply. There
 * {frame} counts from 0 at the first frame that was chosen for export, and counts the empty frames that were left out.
 * A name of the user's own form has those parts in any order, and may count from 1, or from each tag's start. */
#include "sdk/import/aseprite/tracer.h"

#include "sdk/import/names.h"

enum { MOST_DIGITS = 6, MOST_WORDS = 12 };

static size_t length_without_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && g_ascii_isalpha(dot[1]) && !strpbrk(dot, " _-") ? (size_t)(dot - name) : strlen(name);
}

bool hk_has_usual_names(const HkSheet *sheet)
{
    bool any_spaced = false, any_joined = false;
    for (guint i = 0; i < sheet->frames->len; i++) {
        const char *name = g_array_index(sheet->frames, HkSheetFrame, i).name;
        size_t end = length_without_extension(name), start = end;
        if (!g_str_has_prefix(name + end, ".ase"))
            return false;
        while (start > 0 && g_ascii_isdigit(name[start - 1]))
            start--;
        *(start > 0 && name[start - 1] == ' ' ? &any_spaced : &any_joined) |= start < end;
    }
    return any_spaced || !any_joined;
}

/* The length of the stem. `*number` is HK_UNSET if no number follows it. */
static size_t split_number(const HkTracer *tracer, const char *name, int *number)
{
    bool usual = tracer->usual;
    size_t end = length_without_extension(name), start = end;
    while (start > 0 && end - start < MOST_DIGITS && g_ascii_isdigit(name[start - 1]))
        start--;
    bool numbered = start < end && (!usual || (start > 0 && name[start - 1] == ' '));
    /* A tag of one frame has no number after it, and its name may end in one. */
    g_autofree char *whole = g_strndup(name, end);
    const char *mark = usual ? g_strrstr(whole, " #") : NULL;
    const GArray *namesakes = mark ? g_hash_table_lookup(tracer->tag_names, mark + 2) : NULL;
    const HkSheetTag *tag = namesakes ? hk_traced_tag(tracer, g_array_index(namesakes, int, 0)) : NULL;
    numbered = numbered && !(tag && tag->from == tag->to);
    *number = numbered ? (int)g_ascii_strtoll(name + start, NULL, 10) : HK_UNSET;
    return numbered ? start - usual : end;
}

static int compare_sources(const void *a, const void *b)
{
    return ((const HkSheetFrame *)a)->source - ((const HkSheetFrame *)b)->source;
}

/* Puts neighbours of one stem in the order of their numbers, if those all differ. */
static void sort_frames(const HkTracer *tracer)
{
    int count = (int)tracer->sheet->frames->len;
    for (int first = 0, end = 1; first < count; first = end++) {
        HkSheetFrame *frames = hk_traced_frame(tracer, first);
        size_t length = split_number(tracer, frames->name, &frames->source);
        g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
        g_hash_table_add(numbers, GINT_TO_POINTER(frames->source));
        for (; end < count; end++) {
            HkSheetFrame *next = hk_traced_frame(tracer, end);
            if (split_number(tracer, next->name, &next->source) != length ||
                strncmp(frames->name, next->name, length) != 0)
                break;
            g_hash_table_add(numbers, GINT_TO_POINTER(next->source));
        }
        if ((int)g_hash_table_size(numbers) == end - first)
            qsort(frames, (size_t)(end - first), sizeof *frames, compare_sources);
    }
}

/* Leaves each frame's number in its `source`. Frames that have none are counted. */
static void find_runs(HkTracer *tracer)
{
    const HkSheet *sheet = tracer->sheet;
    for (int i = 0; i < (int)sheet->frames->len; i++) {
        HkSheetFrame *frame = hk_traced_frame(tracer, i);
        size_t length = split_number(tracer, frame->name, &frame->source);
        HkRun *run = i > 0 ? hk_traced_run(tracer, tracer->runs->len - 1) : NULL;
        bool numbered = frame->source != HK_UNSET;
        bool same = run && run->numbered == numbered && strlen(run->stem) == length &&
                    strncmp(run->stem, frame->name, length) == 0;
        bool next_cell = same && sheet->is_grid &&
                         (frame->on_canvas.y > frame[-1].on_canvas.y || frame->on_canvas.x > frame[-1].on_canvas.x);
        if (!numbered)
            frame->source = same ? frame[-1].source + !next_cell : 0;
        if (same && (next_cell || frame->source > frame[-1].source))
            run->count++;
        else
            g_array_append_vals(tracer->runs, &(HkRun){i, 1, g_strndup(frame->name, length), .numbered = numbered}, 1);
    }
}

static void split_usual_stem(const HkTracer *tracer, HkRun *run)
{
    char *title = run->title = g_strdup(run->stem), *mark = strstr(title, " #");
    while (mark && tracer->sheet->tags->len > 0 && !g_hash_table_contains(tracer->tag_names, mark + 2))
        mark = strstr(mark + 1, " #");
    if (mark) {
        run->tag_name = g_strdup(mark + 2);
        *mark = '\0';
    }
    if (!g_str_has_suffix(title, ")"))
        return;
    for (mark = strstr(title, " ("); mark; mark = strstr(mark + 1, " (")) {
        g_autofree char *layer = g_strndup(mark + 2, strlen(mark + 2) - 1);
        if (g_hash_table_size(tracer->sheet->layers) == 0 || g_hash_table_contains(tracer->sheet->layers, layer)) {
            run->layer = g_steal_pointer(&layer);
            *mark = '\0';
            return;
        }
    }
}

static bool is_in_word(char c)
{
    return g_ascii_isalnum(c) || c & 0x80;
}

/* Removes from `text` the longest run of whole words that is one of `names`, and returns it. */
static char *take_name(char *text, GHashTable *names)
{
    size_t edges[2 * MOST_WORDS], count = 0, length = strlen(text), start = 0, size = 0;
    for (size_t i = 0; i <= length && count < G_N_ELEMENTS(edges); i++) {
        if (i == 0 || !is_in_word(text[i - 1]) || !is_in_word(text[i]))
            edges[count++] = i;
    }
    for (size_t last = 1; last < count && g_hash_table_size(names) > 0; last++) {
        char kept = text[edges[last]];
        text[edges[last]] = '\0';
        for (size_t first = 0; first < last && edges[last] - edges[first] >= size; first++) {
            if (g_hash_table_contains(names, text + edges[first]))
                size = edges[last] - (start = edges[first]);
        }
        text[edges[last]] = kept;
    }
    char *name = size > 0 ? g_strndup(text + start, size) : NULL;
    memmove(text + start, text + start + size, length - start - size + 1);
    return name;
}

static void split_own_stem(const HkTracer *tracer, HkRun *run)
{
    g_autofree char *rest = hk_clean_name(run->stem, "");
    run->tag_name = take_name(rest, tracer->tag_names);
    run->layer = take_name(rest, tracer->sheet->layers);
    run->title = g_strdup(g_strstrip(g_strdelimit(rest, "_-./:#()", ' ')));
}

static void find_files(HkTracer *tracer)
{
    for (guint i = 0; i < tracer->runs->len; i++) {
        HkRun *run = hk_traced_run(tracer, i);
        (tracer->usual ? split_usual_stem : split_own_stem)(tracer, run);
        if (i == 0 || !g_str_equal(run->title, run[-1].title))
            g_ptr_array_add(tracer->titles, run->title);
        run->file = (int)tracer->titles->len - 1;
        tracer->several_layers |= i > 0 && run->file == run[-1].file && g_strcmp0(run->layer, run[-1].layer) != 0;
    }
    tracer->sheet->several_files = tracer->titles->len > 1;
}

bool hk_starts_with_title(const char *name, const char *title)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(name), "_-./:#()", ' ');
    return *title && (g_str_has_prefix(name, title) || g_str_has_prefix(spaced, title)) &&
           !is_in_word(name[strlen(title)]);
}

void hk_read_frame_names(HkTracer *tracer)
{
    if (tracer->sheet->is_unordered)
        sort_frames(tracer);
    find_runs(tracer);
    find_files(tracer);
}
