/* Traces a sheet's frames back to their source files, by their names.
 *
 * Aseprite's usual name is "{title} ({layer}) #{tag} {frame}.{extension}", less the parts that do not apply. There
 * {frame} counts from 0 at the first frame that was chosen for export, and counts the empty frames that were left out.
 * A name of the user's own form has those parts in any order, and may count from 1, or from each tag's start. */
#include "sdk/import/aseprite/sheet.h"

#include "sdk/import/names.h"

enum { NONE = -1, MOST_DIGITS = 6, MOST_WORDS = 12 };

/* Neighbours whose names differ only in a rising number. */
typedef struct {
    int first, count;
    char *stem; /* the name before the number */
    char *title, *layer, *tag_name;
    int file, tag; /* the second is an index of the sheet's tags, or NONE */
    bool numbered;
} Run;

typedef struct {
    HkReader *reader;
    HkSheet *sheet;
    bool usual; /* every name has the usual form */
    GArray *runs;
    GHashTable *tag_names; /* a name to a GArray of the indices of the tags that have it */
    GPtrArray *titles;     /* by file */
    int *tag_files;        /* by tag; NONE where it cannot be told */
    bool *named;           /* by tag: some frame's name has it */
    bool several_layers, tags_unsure;
} Tracer;

static HkSheetFrame *frame_at(const Tracer *tracer, int index)
{
    return &g_array_index(tracer->sheet->frames, HkSheetFrame, index);
}

static const HkSheetTag *tag_at(const Tracer *tracer, int index)
{
    return &g_array_index(tracer->sheet->tags, HkSheetTag, index);
}

static Run *run_at(const Tracer *tracer, guint index)
{
    return &g_array_index(tracer->runs, Run, index);
}

static void clear_run(void *data)
{
    Run *run = data;
    g_free(run->stem);
    g_free(run->title);
    g_free(run->layer);
    g_free(run->tag_name);
}

static size_t length_without_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && g_ascii_isalpha(dot[1]) && !strpbrk(dot, " _-") ? (size_t)(dot - name) : strlen(name);
}

static bool has_usual_names(const HkSheet *sheet)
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

/* The length of the stem. `*number` is NONE if no number follows it. */
static size_t split_number(const Tracer *tracer, const char *name, int *number)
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
    const HkSheetTag *tag = namesakes ? tag_at(tracer, g_array_index(namesakes, int, 0)) : NULL;
    numbered = numbered && !(tag && tag->from == tag->to);
    *number = numbered ? (int)g_ascii_strtoll(name + start, NULL, 10) : NONE;
    return numbered ? start - usual : end;
}

/* Leaves each frame's number in its `source`. Frames that have none are counted. */
static void find_runs(Tracer *tracer)
{
    const HkSheet *sheet = tracer->sheet;
    for (int i = 0; i < (int)sheet->frames->len; i++) {
        HkSheetFrame *frame = frame_at(tracer, i);
        size_t length = split_number(tracer, frame->name, &frame->source);
        Run *run = i > 0 ? run_at(tracer, tracer->runs->len - 1) : NULL;
        bool numbered = frame->source != NONE;
        bool same = run && run->numbered == numbered && strlen(run->stem) == length &&
                    strncmp(run->stem, frame->name, length) == 0;
        bool next_cell = same && sheet->is_grid &&
                         (frame->on_canvas.y > frame[-1].on_canvas.y || frame->on_canvas.x > frame[-1].on_canvas.x);
        if (!numbered)
            frame->source = same ? frame[-1].source + !next_cell : 0;
        if (same && (next_cell || frame->source > frame[-1].source))
            run->count++;
        else
            g_array_append_vals(tracer->runs, &(Run){i, 1, g_strndup(frame->name, length), .numbered = numbered}, 1);
    }
}

static void split_usual_stem(const Tracer *tracer, Run *run)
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

static void split_own_stem(const Tracer *tracer, Run *run)
{
    g_autofree char *rest = hk_clean_name(run->stem, "");
    run->tag_name = take_name(rest, tracer->tag_names);
    run->layer = take_name(rest, tracer->sheet->layers);
    run->title = g_strdup(g_strstrip(g_strdelimit(rest, "_-./:#()", ' ')));
}

static void find_files(Tracer *tracer)
{
    for (guint i = 0; i < tracer->runs->len; i++) {
        Run *run = run_at(tracer, i);
        (tracer->usual ? split_usual_stem : split_own_stem)(tracer, run);
        if (i == 0 || !g_str_equal(run->title, run[-1].title))
            g_ptr_array_add(tracer->titles, run->title);
        run->file = (int)tracer->titles->len - 1;
        tracer->several_layers |= i > 0 && run->file == run[-1].file && g_strcmp0(run->layer, run[-1].layer) != 0;
    }
    tracer->sheet->several_files = tracer->titles->len > 1;
}

/* A file lists its tags by their first frames, and the longer of two first. */
static bool starts_a_file(const Tracer *tracer, int tag)
{
    const HkSheetTag *own = tag_at(tracer, tag), *before = tag_at(tracer, tag - 1);
    return own->from < before->from || (own->from == before->from && own->to >= before->to);
}

static bool starts_with_title(const char *name, const char *title)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(name), "_-./:#()", ' ');
    return *title && (g_str_has_prefix(name, title) || g_str_has_prefix(spaced, title)) &&
           !is_in_word(name[strlen(title)]);
}

/* The tags of all files are in one list, in the files' order. Their names may start with the titles, or else the
 * list must start again once for each file. */
static void give_tags_to_files(Tracer *tracer)
{
    int count = (int)tracer->sheet->tags->len, files = (int)tracer->titles->len, file = 0, tag = 0;
    for (; tag < count && file < files; tag += file < files) {
        while (file < files && !starts_with_title(tag_at(tracer, tag)->name, tracer->titles->pdata[file]))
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
        tracer->tag_files[tag] = NONE;
}

static bool find_tags(Tracer *tracer)
{
    HkSheet *sheet = tracer->sheet;
    for (guint i = 0; i < tracer->runs->len; i++) {
        Run *run = run_at(tracer, i);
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
        run->tag = found == 1 ? run->tag : NONE;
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

static int shift(const Tracer *tracer, const Run *run, Counting counting)
{
    int start = run->tag != NONE && (counting.from_tag || !run->numbered) ? tag_at(tracer, run->tag)->from : 0;
    return run->numbered ? start - counting.base : start;
}

/* How many ends of runs lie where a tag or a file starts or ends. NONE if a frame would lie outside its tag. */
static int rate(const Tracer *tracer, Counting counting)
{
    int score = 0;
    for (guint i = 0; i < tracer->runs->len; i++) {
        const Run *run = run_at(tracer, i);
        int first = frame_at(tracer, run->first)->source + shift(tracer, run, counting);
        int last = frame_at(tracer, run->first + run->count - 1)->source + shift(tracer, run, counting);
        const HkSheetTag *tag = run->tag == NONE ? NULL : tag_at(tracer, run->tag);
        if (first < 0 || (tag && (first < tag->from || last > tag->to)))
            return NONE;
        score += tag ? (first == tag->from) + (last == tag->to) : first == 0;
    }
    return score;
}

static bool count_alike(const Tracer *tracer, Counting a, Counting b)
{
    for (guint i = 0; i < tracer->runs->len; i++) {
        if (shift(tracer, run_at(tracer, i), a) != shift(tracer, run_at(tracer, i), b))
            return false;
    }
    return true;
}

static void number_frames(Tracer *tracer)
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
    if (tied || most == NONE)
        tracer->sheet->doubt = "the frames' names do not tell their numbers";
    for (guint i = 0; i < tracer->runs->len; i++) {
        const Run *run = run_at(tracer, i);
        const HkSheetTag *tag = run->tag == NONE ? NULL : tag_at(tracer, run->tag);
        if (!run->numbered && tag && frame_at(tracer, run->first + run->count - 1)->source != tag->to - tag->from)
            tracer->sheet->doubt = "some of a tag's frames were not exported, and the names do not tell which";
        for (int k = 0; k < run->count; k++)
            frame_at(tracer, run->first + k)->source += shift(tracer, run, best);
    }
}

/* A range of frames is numbered from 0 wherever it starts. It shows only when tags or keys lie beyond it. */
static void look_for_a_range(Tracer *tracer)
{
    HkSheet *sheet = tracer->sheet;
    int last = 0, last_tagged = NONE, last_start = NONE;
    bool gaps = false;
    for (guint i = 0; i < tracer->runs->len; i++) {
        const Run *run = run_at(tracer, i);
        int end = frame_at(tracer, run->first + run->count - 1)->source;
        if (run->tag_name || sheet->several_files)
            return;
        last = MAX(last, end);
        gaps |= end >= run->count;
    }
    for (int i = 0; i < (int)sheet->tags->len; i++) {
        last_tagged = MAX(last_tagged, tag_at(tracer, i)->to);
        last_start = MAX(last_start, tag_at(tracer, i)->from);
    }
    /* A title can end in a number. */
    if (sheet->frames->len == 1 && MAX(last_tagged, sheet->last_key) <= 0)
        frame_at(tracer, 0)->source = 0;
    else if (!gaps && (last_tagged > last || (sheet->last_key > last && last_tagged != last)))
        sheet->doubt = "only some of the frames were exported, and their names do not tell which";
    tracer->tags_unsure = !gaps && last_start > last;
}

static void add_tag(const Tracer *tracer, const Run *run, const char *name, HkSheetTag place, GArray *tags)
{
    g_autoptr(GString) full = g_string_new(NULL);
    if (tracer->titles->len > 1 && !starts_with_title(name, run->title))
        g_string_append_printf(full, "%s ", run->title);
    if (tracer->several_layers && run->layer)
        g_string_append_printf(full, "%s ", run->layer);
    hk_tags_add(tags, g_string_append(full, name)->str, place.from, place.to, place.order);
}

/* The first frame from `first` up to `end` whose source is at least `source`. */
static int find_frame(const Tracer *tracer, int first, int end, int source)
{
    while (first < end) {
        int middle = (first + end) / 2;
        if (frame_at(tracer, middle)->source < source)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static void place_tag(const Tracer *tracer, const Run *run, const HkSheetTag *tag, int first, int end, GArray *tags)
{
    HkSheetTag place = {NULL, find_frame(tracer, first, end, tag->from),
                        find_frame(tracer, first, end, tag->to + 1) - 1, tag->order};
    if (place.from <= place.to)
        add_tag(tracer, run, tag->name, place, tags);
}

/* Whether a run carries on through the same layer of the same file. A tag that was exported apart never does. */
static bool carries_on(const Tracer *tracer, const Run *run)
{
    return !tracer->usual && run->file == run[-1].file && g_strcmp0(run->layer, run[-1].layer) == 0 &&
           frame_at(tracer, run->first)->source > frame_at(tracer, run->first - 1)->source;
}

/* `runs` go once through one layer of one file. */
static bool place_tags(const Tracer *tracer, const Run *runs, int count, GArray *tags)
{
    int first = runs->first, end = runs[count - 1].first + runs[count - 1].count;
    guint before = tags->len;
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    for (const Run *run = runs; run < runs + count; run++) {
        if (run->tag != NONE && g_hash_table_add(placed, GINT_TO_POINTER(run->tag)))
            place_tag(tracer, run, tag_at(tracer, run->tag), first, end, tags);
        else if (run->tag == NONE && run->tag_name)
            add_tag(tracer, run, run->tag_name, (HkSheetTag){NULL, run->first, run->first + run->count - 1, 0}, tags);
    }
    bool any_named = tags->len > before;
    int others = tracer->tags_unsure || (any_named && tracer->usual) ? 0 : (int)tracer->sheet->tags->len;
    for (int i = 0; i < others; i++) {
        const HkSheetTag *tag = tag_at(tracer, i);
        bool whole = tag->from >= frame_at(tracer, first)->source && tag->to <= frame_at(tracer, end - 1)->source;
        if (tracer->tag_files[i] == runs->file && !tracer->named[i] && (whole || !any_named))
            place_tag(tracer, runs, tag, first, end, tags);
    }
    if (tags->len == before && (tracer->titles->len > 1 || tracer->several_layers))
        add_tag(tracer, runs, "", (HkSheetTag){NULL, first, end - 1, HK_PLAY_FORWARD}, tags);
    return hk_reader_spend_unpacked(tracer->reader, (gint64)others * (gint64)sizeof(HkSheetTag)) &&
           (tags->len <= HK_MAX_FRAMES ||
            hk_reader_fail(tracer->reader, "it has more tags than the limit of %d", HK_MAX_FRAMES));
}

static bool trace(Tracer *tracer, GArray *tags)
{
    find_runs(tracer);
    find_files(tracer);
    give_tags_to_files(tracer);
    if (!find_tags(tracer))
        return false;
    number_frames(tracer);
    look_for_a_range(tracer);
    for (guint i = 0; i < tracer->sheet->tags->len; i++) {
        if (tracer->tags_unsure || (tracer->tag_files[i] == NONE && !tracer->named[i]))
            hk_reader_warn(tracer->reader, "its tags were left out, since %s",
                           tracer->tags_unsure ? tracer->sheet->doubt : "it does not say which file each is from");
    }
    for (guint first = 0, end = 1; first < tracer->runs->len; first = end++) {
        while (end < tracer->runs->len && carries_on(tracer, run_at(tracer, end)))
            end++;
        if (!place_tags(tracer, run_at(tracer, first), (int)(end - first), tags))
            return false;
    }
    return true;
}

bool hk_sheet_trace(HkReader *reader, HkSheet *sheet, GArray *tags)
{
    bool usual = has_usual_names(sheet);
    if (!usual && !sheet->by_aseprite) {
        for (guint i = 0; i < sheet->frames->len; i++)
            g_array_index(sheet->frames, HkSheetFrame, i).source = (int)i;
        for (guint i = 0; i < sheet->tags->len; i++) {
            const HkSheetTag *tag = &g_array_index(sheet->tags, HkSheetTag, i);
            hk_tags_add(tags, tag->name, tag->from, tag->to, tag->order);
        }
        return true;
    }
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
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
    return trace(&(Tracer){reader, sheet, usual, runs, names, titles, tag_files, .named = named}, tags);
}
