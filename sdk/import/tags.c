#include "sdk/import/tags.h"

#include "sdk/import/names.h"

#define SEPARATORS " _-./:"

typedef struct {
    char *name;
    int from, to;
    HkPlayOrder order;
} Tag;

typedef struct {
    HkSprite *sprite;
    const GPtrArray *frames;
    GHashTable *sources;
    GHashTable *animations[HK_DIRECTION_LEFT + 1];
} Splitter;

static void clear_tag(void *tag)
{
    g_free(((Tag *)tag)->name);
}

GArray *hk_tags_new(void)
{
    GArray *tags = g_array_new(FALSE, FALSE, sizeof(Tag));
    g_array_set_clear_func(tags, clear_tag);
    return tags;
}

void hk_tags_add(GArray *tags, const char *name, int from, int to, HkPlayOrder order)
{
    Tag tag = {hk_clean_name(name, ""), from, to, order};
    g_array_append_val(tags, tag);
}

void hk_tags_add_frame(GArray *tags, const char *name, int frame)
{
    g_autofree char *stem = hk_clean_name(name, "");
    for (size_t length = strlen(stem); length > 0 && strchr("0123456789" SEPARATORS, stem[length - 1]);)
        stem[--length] = '\0';
    Tag *last = tags->len > 0 ? &g_array_index(tags, Tag, tags->len - 1) : NULL;
    if (last && g_str_equal(last->name, stem))
        last->to = frame;
    else
        hk_tags_add(tags, stem, frame, frame, HK_PLAY_FORWARD);
}

/* Between words: at a separator, or where a capital follows a small letter. */
static bool is_word_break(const char *name, size_t at)
{
    return at == 0 || !name[at] || strchr(SEPARATORS, name[at - 1]) || strchr(SEPARATORS, name[at]) ||
           (g_ascii_isupper(name[at]) && !g_ascii_isupper(name[at - 1]));
}

/* Takes a direction off the end of a name, or else off its start. */
static HkDirection take_direction(char *name)
{
    size_t length = strlen(name);
    for (int at_start = 0; at_start < 2; at_start++) {
        for (HkDirection direction = HK_DIRECTION_UP; direction <= HK_DIRECTION_LEFT; direction++) {
            size_t size = strlen(hk_direction_words[direction]), start = at_start ? 0 : length - size;
            if (size > length || g_ascii_strncasecmp(name + start, hk_direction_words[direction], size) != 0 ||
                !is_word_break(name, start) || !is_word_break(name, start + size))
                continue;
            while (start > 0 && strchr(SEPARATORS, name[start - 1]))
                start--;
            const char *rest = at_start ? name + size + strspn(name + size, SEPARATORS) : "";
            memmove(name + start, rest, strlen(rest) + 1);
            return direction;
        }
    }
    return HK_DIRECTION_NONE;
}

/* Ping-pong comes back through the frames between its ends, so that a loop shows no frame twice in a row. */
static int length_of(const Tag *tag)
{
    int count = tag->to - tag->from + 1;
    return count + (tag->order >= HK_PLAY_PING_PONG ? MAX(count - 2, 0) : 0);
}

static int frame_at(const Tag *tag, int index)
{
    int last = tag->to - tag->from, steps = index <= last ? index : 2 * last - index;
    return tag->order == HK_PLAY_REVERSE || tag->order == HK_PLAY_PING_PONG_REVERSE ? tag->to - steps
                                                                                    : tag->from + steps;
}

static void add_pose(Splitter *splitter, const Tag *tag)
{
    g_autofree char *animation = g_strdup(tag->name);
    HkDirection direction = take_direction(animation);
    /* The first pose without a name stays so; the next is "untagged 2". */
    g_autofree char *unique = hk_names_take(splitter->animations[direction], *animation ? animation : "untagged");
    HkPose *pose =
        hk_sprite_add_pose(splitter->sprite, *animation || !g_str_equal(unique, "untagged") ? unique : NULL, direction);
    pose->source = hk_names_take(splitter->sources, tag->name);
    for (int i = 0; i < length_of(tag); i++)
        hk_pose_add_frame_copy(pose, splitter->frames->pdata[frame_at(tag, i)]);
}

static int compare_tags(const void *a, const void *b)
{
    return ((const Tag *)a)->from - ((const Tag *)b)->from;
}

/* Ping-pong and overlapping tags repeat frames, which count again against the limits. */
static bool fit_tags(HkReader *reader, const HkSprite *sprite, const GPtrArray *frames, GArray *tags)
{
    int count = (int)frames->len, covered = 0;
    for (guint i = 0; i < tags->len; i++) {
        Tag *tag = &g_array_index(tags, Tag, i);
        if (tag->from < 0 || tag->to >= count || tag->from > tag->to)
            hk_reader_warn(reader, "tag \"%s\" names frames %d to %d, but the file has 0 to %d. The rest was left out.",
                           tag->name, tag->from, tag->to, count - 1);
        tag->from = CLAMP(tag->from, 0, count);
        tag->to = MIN(tag->to, count - 1);
    }
    g_array_sort(tags, compare_tags);
    for (guint i = 0; i < tags->len; i++) {
        const Tag *tag = &g_array_index(tags, Tag, i);
        for (int index = 0; index < length_of(tag); index++) {
            int frame = frame_at(tag, index);
            if (frame >= covered && index <= tag->to - tag->from)
                continue;
            if (!hk_reader_spend_frames(reader, 1, sprite->width, sprite->height) ||
                !hk_reader_spend_boxes(reader, ((const HkFrame *)frames->pdata[frame])->boxes->len))
                return false;
        }
        covered = tag->from <= tag->to ? MAX(covered, tag->to + 1) : covered;
    }
    return true;
}

bool hk_apply_tags(HkReader *reader, HkSprite *sprite, GArray *tags)
{
    g_autoptr(GPtrArray) frames = g_ptr_array_ref(((HkPose *)sprite->poses->pdata[0])->frames);
    if (!fit_tags(reader, sprite, frames, tags))
        return false;
    g_ptr_array_set_size(sprite->poses, 0);
    Splitter splitter = {sprite, frames, .sources = hk_names_new()};
    for (size_t i = 0; i < G_N_ELEMENTS(splitter.animations); i++)
        splitter.animations[i] = hk_names_new();

    int covered = 0;
    for (guint i = 0; i < tags->len; i++) {
        const Tag *tag = &g_array_index(tags, Tag, i);
        if (tag->from > tag->to)
            continue;
        if (tag->from > covered)
            add_pose(&splitter, &(Tag){"", covered, tag->from - 1, HK_PLAY_FORWARD});
        add_pose(&splitter, tag);
        covered = MAX(covered, tag->to + 1);
    }
    if (covered < (int)frames->len)
        add_pose(&splitter, &(Tag){"", covered, (int)frames->len - 1, HK_PLAY_FORWARD});

    g_hash_table_unref(splitter.sources);
    for (size_t i = 0; i < G_N_ELEMENTS(splitter.animations); i++)
        g_hash_table_unref(splitter.animations[i]);
    return true;
}
