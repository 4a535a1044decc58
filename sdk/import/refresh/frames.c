/* One frame's pixels, boxes and duration. */
#include "sdk/import/refresh/moves.h"

#include "sdk/project/placed.h"

typedef struct {
    const HkRefresh *refresh;
    const HkMember *member;
    const HkFrameView *view;
    HkFrame *frame;
    const HkFrame *base; /* NULL if the frame was made in hitkit */
    const HkFrame *file; /* NULL also if the file no longer has it */
    HkMove own_move;
    HkMove file_move; /* looked for only if there are painted pixels to follow it */
    bool moved_alike;
} Merge;

static void G_GNUC_PRINTF(2, 3) warn(const Merge *merge, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments), *place = hk_view_place(merge->view);
    va_end(arguments);
    hk_warn(merge->refresh->warnings, "%s: %s", place, text);
}

static HkBox moved(HkBox box, int dx, int dy)
{
    return (HkBox){box.x + dx, box.y + dy, box.w, box.h};
}

static const char *name_in_project(const HkMember *member, const char *name)
{
    const char *renamed = g_hash_table_lookup(member->box_names, name);
    return renamed ? renamed : name;
}

/* A box was renamed if the sprite has none of its name, and has one of a new name in its place. */
void hk_find_box_names(const HkRefresh *refresh, HkMember *member)
{
    g_autoptr(GPtrArray) ours = hk_sprite_box_names(member->sprite),
                         theirs = hk_sprite_box_names(refresh->base->sprite);
    HkBox canvas = member->side.canvas;
    for (guint i = 0; i < member->side.pairs->len; i++) {
        const HkFramePair *pair = &g_array_index(member->side.pairs, HkFramePair, i);
        for (guint j = 0; j < pair->base->boxes->len; j++) {
            const HkNamedBox *old = pair->base->boxes->pdata[j];
            if (g_ptr_array_find_with_equal_func(ours, old->name, g_str_equal, NULL))
                continue;
            for (guint k = 0; k < pair->other->boxes->len && !g_hash_table_contains(member->box_names, old->name);
                 k++) {
                const HkNamedBox *new = pair->other->boxes->pdata[k];
                if (!hk_same_box(old->box, moved(new->box, canvas.x, canvas.y)) ||
                    g_ptr_array_find_with_equal_func(theirs, new->name, g_str_equal, NULL))
                    continue;
                g_hash_table_insert(member->box_names, old->name, g_strdup(new->name));
                g_ptr_array_add(theirs, new->name);
            }
        }
    }
}

static void find_moves(Merge *merge)
{
    bool painted = false, retouched;
    merge->own_move = merge->file_move = HK_NO_MOVE;
    if (merge->file)
        merge->own_move =
            hk_find_move(merge->refresh, &merge->member->side, (HkFramePair){merge->base, merge->frame}, &painted);
    if (painted || !hk_same_move(merge->own_move, HK_NO_MOVE))
        merge->file_move = hk_find_move(merge->refresh, &merge->refresh->file_side,
                                        (HkFramePair){merge->base, merge->file}, &retouched);
    merge->moved_alike = hk_same_move(merge->own_move, merge->file_move);
}

static bool is_on(HkBox canvas, HkPixel at)
{
    return at.x >= canvas.x && at.y >= canvas.y && at.x < canvas.x + canvas.w && at.y < canvas.y + canvas.h;
}

/* The digits of the base, the project and the file that one pixel of the result is made from. */
typedef struct {
    int old, own, new;
} Digits;

/* The result has the file's move and then the user's, or just the one if both made it. A pixel that was painted in
 * hitkit goes with the art, unless that would take it off the canvas. */
static Digits digits_at(const Merge *merge, HkPixel at)
{
    const HkVersion *side = &merge->member->side;
    const uint8_t *before = merge->base ? hk_frame_pixels(merge->base) : NULL, *ours = hk_frame_pixels(merge->frame);
    HkBox base = hk_base_canvas(merge->refresh);
    HkPixel in_base = hk_move_back(merge->own_move, at), in_file = merge->moved_alike ? at : in_base;
    Digits digits = {hk_canvas_pixel(before, base, in_base.x, in_base.y),
                     hk_canvas_pixel(ours, side->canvas, at.x, at.y),
                     hk_canvas_pixel(merge->file ? hk_frame_pixels(merge->file) : NULL,
                                     merge->refresh->file_side.canvas, in_file.x, in_file.y)};
    if (merge->moved_alike || hk_same_move(merge->file_move, HK_NO_MOVE) ||
        (digits.own && digits.own != side->of_base[digits.old] &&
         !is_on(merge->member->canvas, hk_move_on(merge->own_move, hk_move_on(merge->file_move, in_base)))))
        return digits;
    in_base = hk_move_back(merge->file_move, in_file);
    HkPixel in_project = hk_move_on(merge->own_move, in_base);
    if (!is_on(side->canvas, in_project))
        return (Digits){0, 0, digits.new};
    return (Digits){hk_canvas_pixel(before, base, in_base.x, in_base.y),
                    hk_canvas_pixel(ours, side->canvas, in_project.x, in_project.y), digits.new};
}

/* Returns whether any were painted in hitkit. */
static bool merge_pixels(const Merge *merge)
{
    const HkMember *member = merge->member;
    const HkVersion *file = &merge->refresh->file_side;
    const uint8_t *ours = hk_frame_pixels(merge->frame);
    const uint8_t *theirs = merge->file ? hk_frame_pixels(merge->file) : NULL;
    if (!ours && !theirs)
        return false;
    HkBox canvas = member->canvas;
    size_t size = (size_t)canvas.w * (size_t)canvas.h;
    uint8_t *pixels = g_malloc(size), *pixel = pixels;
    int conflicts = 0, first = 0;
    bool painted = false;
    for (int y = canvas.y; y < canvas.y + canvas.h; y++) {
        for (int x = canvas.x; x < canvas.x + canvas.w; x++, pixel++) {
            Digits digits = digits_at(merge, (HkPixel){x, y});
            int old = digits.old, own = digits.own, new = digits.new;
            bool we_changed = own != member->side.of_base[old], they_changed = merge->file && new != file->of_base[old];
            *pixel = they_changed ? member->from_file[new] : member->from_project[own];
            painted = painted || we_changed;
            if (we_changed && *pixel != member->from_project[own] && conflicts++ == 0)
                first = (int)(pixel - pixels);
        }
    }
    g_bytes_unref(merge->frame->pixels);
    merge->frame->pixels = g_bytes_new_take(pixels, size);
    if (merge->file && !theirs && !painted)
        g_clear_pointer(&merge->frame->pixels, g_bytes_unref);
    if (conflicts > 0)
        warn(merge, "%d of its pixels, from %d,%d on, changed both in hitkit and in the file, whose were taken",
             conflicts, first % canvas.w, first / canvas.w);
    return painted;
}

/* A frame's box on the merged canvas; all 0 if it has none of that name. */
static HkBox box_on(const HkMember *member, const HkFrame *frame, HkBox canvas, const char *name)
{
    const HkNamedBox *named = frame ? hk_frame_find_box(frame, name) : NULL;
    return named ? moved(named->box, canvas.x - member->canvas.x, canvas.y - member->canvas.y) : (HkBox){0};
}

static HkBox as_the_user_moved(const Merge *merge, HkBox box)
{
    HkBox canvas = merge->member->canvas;
    return box.w ? moved(hk_move_box(merge->own_move, moved(box, canvas.x, canvas.y)), -canvas.x, -canvas.y) : box;
}

static void merge_box(const Merge *merge, const char *file_name)
{
    const HkMember *member = merge->member;
    const char *name = name_in_project(member, file_name);
    HkBox before = box_on(member, merge->base, hk_base_canvas(merge->refresh), file_name);
    HkBox theirs = box_on(member, merge->file, merge->refresh->file_side.canvas, file_name);
    HkBox ours = box_on(member, merge->frame, member->canvas, name);
    if (hk_same_box(theirs, before) || hk_same_box(theirs, ours))
        return;
    /* The editor flips and turns a frame's boxes with it. */
    if (!merge->moved_alike && before.w && hk_same_box(ours, as_the_user_moved(merge, before))) {
        before = ours;
        theirs = as_the_user_moved(merge, theirs);
    }
    if (!before.w && ours.w) {
        warn(merge, "the box \"%s\" drawn in hitkit was kept, and the file's left out", name);
        return;
    }
    if (before.w && !ours.w)
        warn(merge, "the box \"%s\" was removed in hitkit and changed in the file, whose was taken", name);
    else if (!hk_same_box(ours, before))
        warn(merge, "the box \"%s\" changed in hitkit, to x %d, y %d, w %d, h %d, and %s", name, ours.x, ours.y, ours.w,
             ours.h, theirs.w ? "in the file, whose was taken" : "was removed with the file's");
    if (theirs.w)
        hk_frame_set_box(merge->frame, name, theirs)->imported = true;
    else
        g_ptr_array_remove(merge->frame->boxes, hk_frame_find_box(merge->frame, name));
}

/* Returns whether any were drawn or moved in hitkit. */
static bool merge_boxes(const Merge *merge)
{
    const HkMember *member = merge->member;
    GPtrArray *boxes = merge->frame->boxes;
    for (guint i = 0; i < boxes->len; i++) {
        HkNamedBox *named = boxes->pdata[i];
        named->box = box_on(member, merge->frame, member->side.canvas, named->name);
    }
    guint as_imported = 0;
    for (guint i = 0; merge->base && i < merge->base->boxes->len; i++) {
        const char *name = ((const HkNamedBox *)merge->base->boxes->pdata[i])->name;
        as_imported += hk_same_box(box_on(member, merge->base, hk_base_canvas(merge->refresh), name),
                                   box_on(member, merge->frame, member->canvas, name_in_project(member, name)));
    }
    bool drawn = as_imported < boxes->len;
    for (guint i = 0; merge->file && i < merge->base->boxes->len; i++) {
        const char *name = ((const HkNamedBox *)merge->base->boxes->pdata[i])->name;
        if (!hk_frame_find_box(merge->file, name))
            merge_box(merge, name);
    }
    for (guint i = 0; merge->file && i < merge->file->boxes->len; i++)
        merge_box(merge, ((const HkNamedBox *)merge->file->boxes->pdata[i])->name);
    return drawn;
}

static void merge_duration(const Merge *merge)
{
    int ours = merge->frame->duration, theirs = merge->file->duration;
    if (theirs == merge->base->duration)
        return;
    if (ours != merge->base->duration && ours != theirs)
        warn(merge, "the duration changed both in hitkit, to %d, and in the file, whose was taken", ours);
    merge->frame->duration = theirs;
}

bool hk_merge_frame(const HkRefresh *refresh, const HkMember *member, const HkFrameView *view)
{
    int number = view->frame->source_frame;
    Merge merge = {refresh, member, view, (HkFrame *)view->frame, .base = hk_file_frame(refresh->base, number)};
    if (merge.base)
        merge.file = hk_file_frame(refresh->file, hk_alignment_new(&refresh->frames, number));
    find_moves(&merge);
    bool painted = merge_pixels(&merge), boxed = merge_boxes(&merge);
    if (merge.file)
        merge_duration(&merge);
    HkBox from = merge.file ? refresh->file_side.canvas : member->side.canvas;
    hk_frame_take_tiles(merge.frame, merge.file ? merge.file : merge.frame, from.x - member->canvas.x,
                        from.y - member->canvas.y);
    return painted || boxed;
}

HkFrame *hk_add_file_frame(const HkRefresh *refresh, const HkMember *member, HkPose *pose, int number)
{
    const HkFrame *new = hk_file_frame(refresh->file, number);
    HkFrame *frame = hk_pose_add_frame_copy(pose, new);
    HkBox canvas = member->canvas, file = refresh->file_side.canvas;
    hk_frame_take_tiles(frame, new, file.x - canvas.x, file.y - canvas.y);
    g_ptr_array_set_size(frame->boxes, 0);
    for (guint i = 0; i < new->boxes->len; i++) {
        const char *name = ((const HkNamedBox *)new->boxes->pdata[i])->name;
        hk_frame_set_box(frame, name_in_project(member, name), box_on(member, new, file, name))->imported = true;
    }
    const uint8_t *theirs = hk_frame_pixels(new);
    if (!theirs)
        return frame;
    uint8_t *pixels = g_malloc((size_t)canvas.w * (size_t)canvas.h);
    for (int at = 0; at < canvas.w * canvas.h; at++)
        pixels[at] =
            member->from_file[hk_canvas_pixel(theirs, file, canvas.x + at % canvas.w, canvas.y + at / canvas.w)];
    g_bytes_unref(frame->pixels);
    frame->pixels = g_bytes_new_take(pixels, (size_t)canvas.w * (size_t)canvas.h);
    return frame;
}
