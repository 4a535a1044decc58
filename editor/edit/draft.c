#include "editor/edit/draft.h"

#include "sdk/text/system.h"
#include "sdk/text/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define PROJECT_SUFFIX ".hitkit"

struct HkDraft {
    char *project_file, *note_file;
    int lock; /* the open note, or -1 */
    char *path, *checksum;
    int64_t time;
};

static HkDraft *draft_named(const char *folder, const char *stem)
{
    HkDraft *draft = g_new0(HkDraft, 1);
    g_autofree char *base = g_build_filename(folder, stem, NULL);
    draft->project_file = g_strconcat(base, PROJECT_SUFFIX, NULL);
    draft->note_file = g_strconcat(base, ".note", NULL);
    draft->lock = -1;
    return draft;
}

HkDraft *hk_draft_new(const char *folder)
{
    g_autofree char *stem = g_uuid_string_random();
    return draft_named(folder, stem);
}

static void unlock(HkDraft *draft)
{
    if (draft->lock >= 0)
        close(draft->lock);
    draft->lock = -1;
}

void hk_draft_free(HkDraft *draft)
{
    unlock(draft);
    g_free(draft->project_file);
    g_free(draft->note_file);
    g_free(draft->path);
    g_free(draft->checksum);
    g_free(draft);
}

static bool lock(HkDraft *draft)
{
    if (draft->lock < 0)
        draft->lock = hk_open_exclusive(draft->note_file);
    return draft->lock >= 0;
}

/* The note is the checksum, a line end and the path, which may hold any bytes. It is written in place, since
 * replacing the file would lose the lock. */
static bool write_note(const HkDraft *draft, const char *path, const char *checksum)
{
    g_autofree char *note = g_strconcat(checksum ? checksum : "", "\n", path, NULL);
    unsigned size = (unsigned)strlen(note);
    return lseek(draft->lock, 0, SEEK_SET) == 0 && write(draft->lock, note, size) == (ssize_t)size &&
           ftruncate(draft->lock, (off_t)size) == 0;
}

static void read_note(HkDraft *draft)
{
    g_autofree char *note = NULL;
    const char *end = g_file_get_contents(draft->note_file, &note, NULL, NULL) ? strchr(note, '\n') : NULL;
    if (end && end[1]) {
        draft->path = g_strdup(end + 1);
        draft->checksum = end > note ? g_strndup(note, (size_t)(end - note)) : NULL;
    }
}

bool hk_draft_write(HkDraft *draft, const HkProject *project, const char *path, const char *checksum, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(draft->note_file);
    if (g_mkdir_with_parents(folder, 0700) != 0 || !lock(draft) || !write_note(draft, path, checksum))
        return hk_fail(error, "%s: cannot keep a draft: %s", folder, g_strerror(errno));
    return hk_project_save(project, draft->project_file, error);
}

void hk_draft_discard(HkDraft *draft)
{
    if (draft->lock < 0)
        return;
    g_remove(draft->project_file);
    g_remove(draft->note_file);
    unlock(draft);
}

static int newest_first(const void *first, const void *second)
{
    const HkDraft *a = *(HkDraft *const *)first, *b = *(HkDraft *const *)second;
    return (a->time < b->time) - (a->time > b->time);
}

static void free_draft(void *draft)
{
    hk_draft_free(draft);
}

GPtrArray *hk_drafts_left_behind(const char *folder)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(free_draft);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_suffix(name, PROJECT_SUFFIX))
            continue;
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen(PROJECT_SUFFIX));
        g_autoptr(HkDraft) draft = draft_named(folder, stem);
        GStatBuf status;
        if (!lock(draft) || g_stat(draft->project_file, &status) != 0)
            continue;
        draft->time = status.st_mtime;
        read_note(draft);
        g_ptr_array_add(drafts, g_steal_pointer(&draft));
    }
    g_ptr_array_sort(drafts, newest_first);
    return drafts;
}

const char *hk_draft_path(const HkDraft *draft)
{
    return draft->path;
}

int64_t hk_draft_time(const HkDraft *draft)
{
    return draft->time;
}

HkDocument *hk_draft_recover(const HkDraft *draft, GError **error)
{
    HkDocument *document = hk_document_open(draft->project_file, error);
    if (document)
        hk_document_mark_unsaved(document, draft->path, draft->checksum);
    return document;
}
