/* Keeps a draft of the editor's unsaved work, written off the main thread, and holds those that were left behind. */
#pragma once

#include "editor/edit/draft.h"
#include "editor/gtk/editor.h"

typedef struct HkDraftKeeper HkDraftKeeper;

HkDraftKeeper *hk_draft_keeper_new(HkEditor *editor);

/* Leaves the draft on disk. */
void hk_draft_keeper_free(HkDraftKeeper *keeper);

/* For work that is saved or given up. */
void hk_draft_keeper_discard(HkDraftKeeper *keeper);

/* HkDraft, newest first. */
const GPtrArray *hk_draft_keeper_left_behind(const HkDraftKeeper *keeper);

/* The newest that was left behind for this file, or NULL. */
HkDraft *hk_draft_keeper_find(const HkDraftKeeper *keeper, const char *path);

/* Each takes one that was left behind off the list: to go on as the editor's own, or for good. */
void hk_draft_keeper_adopt(HkDraftKeeper *keeper, HkDraft *draft);
void hk_draft_keeper_delete(HkDraftKeeper *keeper, HkDraft *draft);

/* For people to read. */
char *hk_draft_title(const HkDraft *draft);
char *hk_draft_when(const HkDraft *draft);
