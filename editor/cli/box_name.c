#include "editor/cli/box_name.h"

#include "sdk/text/text.h"

/* Reads ".box" or ":frame.box". Returns the box's name, or NULL. */
static const char *after_sprite(const char *rest, guint64 *frame)
{
    *frame = 0;
    if (*rest == ':' && g_ascii_isdigit(rest[1])) {
        char *end;
        *frame = g_ascii_strtoull(rest + 1, &end, 10);
        rest = end;
    }
    return *rest == '.' && rest[1] ? rest + 1 : NULL;
}

static bool fail_unknown(const char *what, const char *word, GPtrArray *names, GError **error)
{
    g_ptr_array_add(names, NULL);
    return hk_fail_unknown(error, what, word, (const char *const *)names->pdata);
}

static bool resolve(const HkSprite *sprite, guint64 frame, const char *box, HkBoxName *name, GError **error)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    g_autoptr(GPtrArray) boxes = hk_sprite_box_names(sprite);
    guint index;
    if (!g_ptr_array_find_with_equal_func(boxes, box, g_str_equal, &index)) {
        fail_unknown("box", box, boxes, error);
        return hk_fail_in(error, "%s: ", sprite->name);
    }
    if (frame >= views->len)
        return hk_fail(error, "%s: there is no frame %" G_GUINT64_FORMAT "; its frames are 0..%u", sprite->name, frame,
                       views->len - 1);
    *name =
        (HkBoxName){.view = g_array_index(views, HkFrameView, frame), .frame = (int)frame, .box = boxes->pdata[index]};
    name->offsets = hk_view_box(&name->view, box);
    return true;
}

bool hk_box_name_parse(const HkProject *project, const char *text, HkBoxName *name, GError **error)
{
    g_autoptr(GPtrArray) sprites = g_ptr_array_new();
    g_autoptr(GError) failure = NULL;
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = g_ptr_array_index(project->sprites, i);
        g_ptr_array_add(sprites, sprite->name);
        guint64 frame;
        const char *box =
            g_str_has_prefix(text, sprite->name) ? after_sprite(text + strlen(sprite->name), &frame) : NULL;
        if (box && resolve(sprite, frame, box, name, failure ? NULL : &failure))
            return true;
    }
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    size_t length = strcspn(text, ":.");
    guint64 frame;
    if (!after_sprite(text + length, &frame))
        return hk_fail_usage(error, "\"%s\" names no box: write sprite.box or sprite:frame.box", text);
    g_autofree char *sprite = g_strndup(text, length);
    return fail_unknown("sprite", sprite, sprites, error);
}
