/* The file that a document is exported to, which its export options remember. */
#pragma once

#include "editor/edit/document.h"

/* Absolute. NULL if none has been chosen, or if it is relative and the document has no file. */
char *hk_document_destination(const HkDocument *document);

/* Whether to ask before exporting to `path`: hk_may_lose_work, for this project's export. */
bool hk_document_would_replace_work(const HkDocument *document, const char *path);

/* Exports with the project's own options, atomically. It refuses what hk_may_write does even with `force`. */
bool hk_document_export(const HkDocument *document, const char *path, GPtrArray *warnings, GError **error);

/* ".s", ".asm" and so on. */
const char *hk_format_usual_suffix(HkFormat format);
