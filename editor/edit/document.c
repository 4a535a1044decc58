#include "editor/edit/document.h"

#include "editor/edit/edit_private.h"
#include "editor/edit/paths.h"
#include "sdk/project/equal.h"
#include "sdk/project/share.h"
#include "sdk/project/validate.h"
#include "sdk/text/system.h"
#include "sdk/text/text.h"

#include <zlib.h>

/* Old steps are forgotten once the history holds this much, but never the last few. */
enum { HISTORY_BYTES = 256 << 20, FEWEST_STEPS = 50, BYTES_PER_FRAME = 256, BYTES_PER_SPRITE = 512 };

enum { NEVER_SAVED = 0 };

typedef struct {
    HkProject *project;
    uint64_t version;
    size_t bytes;
    /* Of the edit that led here. */
    const char *label;
    HkCursor before, after;
} State;

struct HkDocument {
    GPtrArray *states;
    guint now;
    uint64_t last_version, saved_version;
    HkCursor cursor;
    bool dragging;
    State *dragged; /* joins the history when the drag ends, so that a drag which comes to nothing keeps Redo */
    char *path;
    char *checksum;
};

static void free_state(void *data)
{
    State *state = data;
    hk_project_free(state->project);
    g_free(state);
}

static State *new_state(HkDocument *document, HkProject *project)
{
    State *state = g_new0(State, 1);
    state->project = project;
    state->version = ++document->last_version;
    return state;
}

static State *settled(const HkDocument *document)
{
    return document->states->pdata[document->now];
}

static State *current(const HkDocument *document)
{
    return document->dragged ? document->dragged : settled(document);
}

/* Roughly what a state adds. Pixels are shared, but each stroke on a map copies its cells. */
static size_t state_bytes(const HkProject *project)
{
    size_t bytes = BYTES_PER_SPRITE * (size_t)(project->sprites->len + 1);
    for (guint s = 0; s < project->sprites->len; s++) {
        const HkSprite *sprite = project->sprites->pdata[s];
        for (guint p = 0; p < sprite->poses->len; p++)
            bytes += BYTES_PER_FRAME * (size_t)((const HkPose *)sprite->poses->pdata[p])->frames->len;
    }
    for (guint m = 0; m < project->maps->len; m++)
        bytes += g_bytes_get_size(((const HkMap *)project->maps->pdata[m])->cells);
    return bytes;
}

static void push(HkDocument *document, State *state)
{
    state->bytes = state_bytes(state->project);
    g_ptr_array_set_size(document->states, (int)document->now + 1);
    g_ptr_array_add(document->states, state);
    size_t bytes = 0;
    for (guint i = document->states->len; i-- > 0;) {
        bytes += ((State *)document->states->pdata[i])->bytes;
        if (bytes > HISTORY_BYTES && document->states->len - i > FEWEST_STEPS + 1) {
            g_ptr_array_remove_range(document->states, 0, i + 1);
            break;
        }
    }
    document->now = document->states->len - 1;
}

HkDocument *hk_document_new(HkProject *project)
{
    HkDocument *document = g_new0(HkDocument, 1);
    document->states = g_ptr_array_new_with_free_func(free_state);
    g_ptr_array_add(document->states, new_state(document, project));
    document->saved_version = document->last_version;
    return document;
}

/* It tells one save from another, and is quick on the largest files. */
static char *checksum_of(GBytes *bytes)
{
    size_t size = 0;
    const Bytef *data = g_bytes_get_data(bytes, &size);
    return g_strdup_printf("%zu-%08lx", size, crc32_z(0, data, size));
}

static char *file_checksum(const char *path)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, NULL);
    return bytes ? checksum_of(bytes) : NULL;
}

static HkProject *read_project(const char *path, char **checksum, GError **error)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, error);
    if (!bytes)
        return NULL;
    HkProject *project = hk_project_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error);
    if (project)
        *checksum = checksum_of(bytes);
    return project;
}

static void set_file(HkDocument *document, const char *path, const char *checksum, uint64_t saved_version)
{
    g_autofree char *old_path = document->path;
    g_autofree char *old_checksum = document->checksum;
    document->path = path ? g_canonicalize_filename(path, NULL) : NULL;
    document->checksum = g_strdup(checksum);
    document->saved_version = saved_version;
}

HkDocument *hk_document_open(const char *path, GError **error)
{
    g_autofree char *checksum = NULL;
    HkProject *project = read_project(path, &checksum, error);
    if (!project)
        return NULL;
    HkDocument *document = hk_document_new(project);
    set_file(document, path, checksum, document->last_version);
    return document;
}

void hk_document_free(HkDocument *document)
{
    g_clear_pointer(&document->dragged, free_state);
    g_ptr_array_unref(document->states);
    g_free(document->path);
    g_free(document->checksum);
    g_free(document);
}

const HkProject *hk_document_project(const HkDocument *document)
{
    return current(document)->project;
}

HkCursor hk_document_cursor(const HkDocument *document)
{
    return document->cursor;
}

void hk_document_set_cursor(HkDocument *document, HkCursor cursor)
{
    hk_cursor_clamp(&cursor, hk_document_project(document));
    document->cursor = cursor;
}

static HkEdit *new_edit(const HkDocument *document, const char *label, HkProject *project)
{
    HkEdit *edit = g_new(HkEdit, 1);
    *edit = (HkEdit){.project = project, .cursor = document->cursor, .label = label};
    return edit;
}

HkEdit *hk_document_edit(const HkDocument *document, const char *label)
{
    HkEdit *edit = new_edit(document, label, hk_project_copy(hk_document_project(document)));
    hk_edit_note_numbers(edit);
    return edit;
}

HkEdit *hk_document_edit_frames(const HkDocument *document, const char *label, GArray *chosen)
{
    const HkProject *project = settled(document)->project;
    HkCursor cursor = document->cursor;
    HkFrameView view = hk_pose_view(hk_cursor_sprite(project, cursor), hk_cursor_pose(project, cursor), cursor.frame);
    HkEdit *edit = new_edit(document, label, hk_project_copy_sharing(project, view.frame));
    edit->shares_frames = true;
    edit->chosen = chosen ? g_array_ref(chosen) : NULL;
    HkPose *pose = hk_edit_source_pose(edit);
    for (guint i = 0; chosen && i < chosen->len; i++) {
        guint index = (guint)g_array_index(chosen, int, i);
        hk_pose_add_frame_copy(pose, pose->frames->pdata[index]);
        g_ptr_array_remove_index_fast(pose->frames, index);
    }
    return edit;
}

static bool validate_edit(const HkEdit *edit, GError **error)
{
    if (!edit->shares_frames)
        return hk_project_validate(edit->project, error);
    HkFrameView view = hk_edit_view(edit);
    /* With no frame, all of the sprite's are looked at. */
    if (edit->chosen && edit->chosen->len > 1)
        view.frame = NULL;
    return hk_validate_changed_frame(edit->project, &view, error);
}

bool hk_document_commit(HkDocument *document, HkEdit *edit, GError **error)
{
    g_autoptr(HkEdit) taken = edit;
    hk_edit_finish(edit);
    if (edit->error) {
        g_propagate_error(error, g_steal_pointer(&edit->error));
        return false;
    }
    if (!hk_project_equal(edit->project, hk_document_project(document))) {
        if (!validate_edit(edit, error))
            return false;
        State *state = new_state(document, g_steal_pointer(&edit->project));
        state->label = edit->label;
        state->before = document->dragged ? document->dragged->before : document->cursor;
        state->after = edit->cursor;
        g_clear_pointer(&document->dragged, free_state);
        if (document->dragging)
            document->dragged = state;
        else
            push(document, state);
    }
    hk_document_set_cursor(document, edit->cursor);
    return true;
}

void hk_document_begin_drag(HkDocument *document)
{
    hk_document_end_drag(document);
    document->dragging = true;
}

void hk_document_end_drag(HkDocument *document)
{
    if (document->dragged && !hk_project_equal(document->dragged->project, settled(document)->project))
        push(document, g_steal_pointer(&document->dragged));
    hk_document_cancel_drag(document);
}

void hk_document_cancel_drag(HkDocument *document)
{
    document->dragging = false;
    g_clear_pointer(&document->dragged, free_state);
    hk_document_set_cursor(document, document->cursor);
}

const char *hk_document_undo_label(const HkDocument *document)
{
    return document->dragged || document->now > 0 ? current(document)->label : NULL;
}

const char *hk_document_redo_label(const HkDocument *document)
{
    if (document->now + 1 == document->states->len)
        return NULL;
    return ((State *)document->states->pdata[document->now + 1])->label;
}

void hk_document_undo(HkDocument *document)
{
    hk_document_end_drag(document);
    if (document->now == 0)
        return;
    HkCursor before = settled(document)->before;
    document->now--;
    hk_document_set_cursor(document, before);
}

void hk_document_redo(HkDocument *document)
{
    hk_document_end_drag(document);
    if (!hk_document_redo_label(document))
        return;
    document->now++;
    hk_document_set_cursor(document, settled(document)->after);
}

uint64_t hk_document_version(const HkDocument *document)
{
    return current(document)->version;
}

const char *hk_document_path(const HkDocument *document)
{
    return document->path;
}

bool hk_document_is_modified(const HkDocument *document)
{
    return hk_document_version(document) != document->saved_version;
}

static bool save(HkDocument *document, const char *path, GError **error)
{
    hk_document_end_drag(document);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(HkProject) moved = hk_project_copy(hk_document_project(document));
    hk_project_move_paths(moved, document->path, absolute);
    if (!hk_project_save(moved, path, error))
        return false;
    for (guint i = 0; i < document->states->len; i++)
        hk_project_move_paths(((State *)document->states->pdata[i])->project, document->path, absolute);
    g_autofree char *checksum = file_checksum(path);
    set_file(document, path, checksum, hk_document_version(document));
    return true;
}

bool hk_document_save(HkDocument *document, const char *path, GError **error)
{
    g_autoptr(HkLock) lock G_GNUC_UNUSED = hk_lock(path);
    return save(document, path, error);
}

bool hk_document_save_if_unchanged(HkDocument *document, GError **error)
{
    g_autoptr(HkLock) lock G_GNUC_UNUSED = hk_lock(document->path);
    return hk_document_disk_state(document) != HK_DISK_CHANGED && save(document, document->path, error);
}

void hk_document_mark_unsaved(HkDocument *document, const char *path, const char *checksum)
{
    set_file(document, path, checksum, NEVER_SAVED);
}

const char *hk_document_checksum(const HkDocument *document)
{
    return document->checksum;
}

HkDiskState hk_document_disk_state(const HkDocument *document)
{
    g_autofree char *checksum = document->path ? file_checksum(document->path) : NULL;
    if (g_strcmp0(checksum, document->checksum) == 0)
        return HK_DISK_SAME;
    return checksum ? HK_DISK_CHANGED : HK_DISK_GONE;
}

bool hk_document_reload(HkDocument *document, GError **error)
{
    g_autofree char *checksum = NULL;
    HkProject *project = read_project(document->path, &checksum, error);
    if (!project)
        return false;
    hk_document_end_drag(document);
    State *state = new_state(document, project);
    state->label = "Reload";
    state->before = state->after = document->cursor;
    push(document, state);
    hk_document_set_cursor(document, document->cursor);
    set_file(document, document->path, checksum, state->version);
    return true;
}

void hk_document_ignore_disk(HkDocument *document)
{
    g_autofree char *checksum = file_checksum(document->path);
    hk_document_mark_unsaved(document, document->path, checksum);
}
