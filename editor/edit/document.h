/* A project that is being edited: its history, its file, and the place that the user is at.
 *
 * The project is always valid. An edit works on a copy, which replaces the project only if it is valid too:
 *
 *     HkEdit *edit = hk_document_edit(document, "Flip");
 *     hk_edit_transform(edit, HK_TRANSFORM_FLIP_X);
 *     if (!hk_document_commit(document, edit, &error))
 *         ...
 *
 * Pointers into the project are stale after any call that changes the document. */
#pragma once

#include "editor/edit/edit.h"

typedef struct HkDocument HkDocument;

/* A document with no file, and nothing to save yet. Takes the project, which must be valid. */
HkDocument *hk_document_new(HkProject *project);
HkDocument *hk_document_open(const char *path, GError **error);
void hk_document_free(HkDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkDocument, hk_document_free)

const HkProject *hk_document_project(const HkDocument *document);
HkCursor hk_document_cursor(const HkDocument *document);

/* Clamps it. Moving is not an edit. */
void hk_document_set_cursor(HkDocument *document, HkCursor cursor);

/* `label` names the step for Undo, and must be a literal. */
HkEdit *hk_document_edit(const HkDocument *document, const char *label);

/* The same for a change to the pixels or boxes of the cursor's frame and the `chosen` frames of its pose, which may be
 * NULL, and to nothing else. It is quick enough for each move of a drag, because other frames are not copied. In a drag
 * it starts from the project as it was before the drag. */
HkEdit *hk_document_edit_frames(const HkDocument *document, const char *label, GArray *chosen);

/* Takes the edit. One that is refused changes nothing, and one that changes nothing adds no step. */
bool hk_document_commit(HkDocument *document, HkEdit *edit, GError **error);

/* All commits between these are one step, or none if they end where they began. */
void hk_document_begin_drag(HkDocument *document);
void hk_document_end_drag(HkDocument *document);

/* Ends the drag and puts back what it changed. */
void hk_document_cancel_drag(HkDocument *document);

/* The step's label, or NULL if there is none. */
const char *hk_document_undo_label(const HkDocument *document);
const char *hk_document_redo_label(const HkDocument *document);
void hk_document_undo(HkDocument *document);
void hk_document_redo(HkDocument *document);

/* A number that differs whenever the project does. */
uint64_t hk_document_version(const HkDocument *document);

/* Absolute, or NULL. */
const char *hk_document_path(const HkDocument *document);
bool hk_document_is_modified(const HkDocument *document);

/* Atomic. If it fails, the file and the document are as they were. In a new place, the project and its history go on
 * naming the same files. */
bool hk_document_save(HkDocument *document, const char *path, GError **error);

/* Saves to its own file, once any import into that has ended. False with no error if another program has changed it. */
bool hk_document_save_if_unchanged(HkDocument *document, GError **error);

/* For work that is in no file, such as an import or a draft. `path`, which may be NULL, is where it belongs, and
 * `checksum` is what hk_document_checksum gave for that file. */
void hk_document_mark_unsaved(HkDocument *document, const char *path, const char *checksum);

/* Of the file as it was last read or written; NULL if there is none. */
const char *hk_document_checksum(const HkDocument *document);

typedef enum { HK_DISK_SAME, HK_DISK_CHANGED, HK_DISK_GONE } HkDiskState;

/* Compares the file's bytes with those that were last read or written. */
HkDiskState hk_document_disk_state(const HkDocument *document);

/* Takes the file's contents, as a step that can be undone. */
bool hk_document_reload(HkDocument *document, GError **error);

/* Keeps the project in spite of a change on disk, which makes it unsaved. */
void hk_document_ignore_disk(HkDocument *document);
