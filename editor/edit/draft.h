/* Copies of unsaved work, which outlive a crash.
 *
 * A draft is a project file, and beside it a note of where the work belongs. Its owner holds a lock on the note,
 * which the system drops however the owner ends. So a draft that can be locked is one that was left behind. */
#pragma once

#include "editor/edit/document.h"

typedef struct HkDraft HkDraft;

/* Writes nothing yet. */
HkDraft *hk_draft_new(const char *folder);

/* Leaves the files as they are. */
void hk_draft_free(HkDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkDraft, hk_draft_free)

/* `path` and `checksum` are the document's. Another thread may call it, as long as only one uses the draft. */
bool hk_draft_write(HkDraft *draft, const HkProject *project, const char *path, const char *checksum, GError **error);

/* Removes the files. The draft can be written again. */
void hk_draft_discard(HkDraft *draft);

/* The drafts in a folder that have no owner, newest first. The caller owns each until it is freed. */
GPtrArray *hk_drafts_left_behind(const char *folder);

/* The file that the work belongs in; NULL if it was never saved. */
const char *hk_draft_path(const HkDraft *draft);

/* When it was last written, in seconds since 1970. */
int64_t hk_draft_time(const HkDraft *draft);

/* The work, as an unsaved document. The draft stays. */
HkDocument *hk_draft_recover(const HkDraft *draft, GError **error);
