#include "editor/gtk/draft_keeper.h"

#include "editor/gtk/preferences.h"
#include "editor/gtk/widgets/job.h"

enum { DELAY_MS = 500 };

struct HkDraftKeeper {
    HkEditor *editor;
    HkDraft *draft;
    GPtrArray *left_behind;
    HkJob *job;
    guint timer;
    bool failing;
};

typedef struct {
    HkDraft *draft;
    HkProject *project;
    char *path, *checksum;
    GError *error;
} Writing;

static void *prepare(void *owner)
{
    HkDraftKeeper *keeper = owner;
    const HkDocument *document = keeper->editor->document;
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){keeper->draft, hk_project_copy(hk_document_project(document)),
                         g_strdup(hk_document_path(document)), g_strdup(hk_document_checksum(document)), NULL};
    return writing;
}

static void work(void *task)
{
    Writing *writing = task;
    hk_draft_write(writing->draft, writing->project, writing->path, writing->checksum, &writing->error);
}

static void finish(void *owner, void *task)
{
    HkDraftKeeper *keeper = owner;
    const Writing *writing = task;
    if (writing->error && !keeper->failing)
        hk_editor_say(keeper->editor, "%s. Save often.", writing->error->message);
    keeper->failing = writing->error != NULL;
}

static void free_writing(void *task)
{
    Writing *writing = task;
    hk_project_free(writing->project);
    g_free(writing->path);
    g_free(writing->checksum);
    g_clear_error(&writing->error);
    g_free(writing);
}

static void write_now(void *data)
{
    HkDraftKeeper *keeper = data;
    keeper->timer = 0;
    hk_job_request(keeper->job);
}

static void editor_changed(HkDraftKeeper *keeper, unsigned changes)
{
    if (!hk_document_is_modified(keeper->editor->document))
        hk_draft_keeper_discard(keeper);
    else if ((changes & (HK_CHANGED_PROJECT | HK_CHANGED_FILE)) && !keeper->timer)
        keeper->timer = g_timeout_add_once(DELAY_MS, write_now, keeper);
}

HkDraftKeeper *hk_draft_keeper_new(HkEditor *editor)
{
    static const HkJobSteps steps = {prepare, work, finish, free_writing};
    g_autofree char *folder = hk_preferences_drafts_folder();
    HkDraftKeeper *keeper = g_new0(HkDraftKeeper, 1);
    keeper->editor = editor;
    keeper->draft = hk_draft_new(folder);
    keeper->left_behind = hk_drafts_left_behind(folder);
    keeper->job = hk_job_new(&steps, keeper);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(editor_changed), keeper);
    return keeper;
}

void hk_draft_keeper_free(HkDraftKeeper *keeper)
{
    g_signal_handlers_disconnect_by_data(keeper->editor, keeper);
    g_clear_handle_id(&keeper->timer, g_source_remove);
    hk_job_free(keeper->job);
    hk_draft_free(keeper->draft);
    g_ptr_array_unref(keeper->left_behind);
    g_free(keeper);
}

void hk_draft_keeper_discard(HkDraftKeeper *keeper)
{
    g_clear_handle_id(&keeper->timer, g_source_remove);
    hk_job_cancel(keeper->job);
    hk_draft_discard(keeper->draft);
}

const GPtrArray *hk_draft_keeper_left_behind(const HkDraftKeeper *keeper)
{
    return keeper->left_behind;
}

HkDraft *hk_draft_keeper_find(const HkDraftKeeper *keeper, const char *path)
{
    for (guint i = 0; i < keeper->left_behind->len; i++)
        if (g_strcmp0(hk_draft_path(keeper->left_behind->pdata[i]), path) == 0)
            return keeper->left_behind->pdata[i];
    return NULL;
}

void hk_draft_keeper_adopt(HkDraftKeeper *keeper, HkDraft *draft)
{
    guint index = 0;
    if (!g_ptr_array_find(keeper->left_behind, draft, &index))
        return;
    hk_draft_keeper_discard(keeper);
    hk_draft_free(keeper->draft);
    keeper->draft = g_ptr_array_steal_index(keeper->left_behind, index);
}

void hk_draft_keeper_delete(HkDraftKeeper *keeper, HkDraft *draft)
{
    hk_draft_discard(draft);
    g_ptr_array_remove(keeper->left_behind, draft);
    hk_editor_notify(keeper->editor, HK_CHANGED_SETTINGS);
}

char *hk_draft_title(const HkDraft *draft)
{
    return hk_draft_path(draft) ? g_filename_display_basename(hk_draft_path(draft)) : g_strdup("Untitled");
}

char *hk_draft_when(const HkDraft *draft)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(hk_draft_time(draft));
    return time ? g_date_time_format(time, "%-e %B at %R") : g_strdup("an unknown day");
}
