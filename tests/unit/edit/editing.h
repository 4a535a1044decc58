/* What the tests of edits share. */
#pragma once

#include "editor/edit/document.h"
#include "tests/support/playing.h"

/* Commits one edit, which must be accepted. `call` uses `edit`. */
#define APPLY(document, call)                                                                                          \
    do {                                                                                                               \
        HkEdit *edit = hk_document_edit(document, "Test");                                                             \
        call;                                                                                                          \
        test_accept(document, edit);                                                                                   \
    } while (0)

/* The edit must be refused with a message that has `words`, and change nothing. */
#define REFUSE(document, words, call)                                                                                  \
    do {                                                                                                               \
        HkEdit *edit = hk_document_edit(document, "Test");                                                             \
        call;                                                                                                          \
        test_refuse(document, edit, words);                                                                            \
    } while (0)

void test_accept(HkDocument *document, HkEdit *edit);
void test_refuse(HkDocument *document, HkEdit *edit, const char *words);

/* Sprites "dart" (4x4, right and its mirror) and "rock", groups "shots" and "rocks", a check between them, and the map
 * "cave". */
HkDocument *test_document(void);

/* Rows apart by spaces: "1. .2". */
HkRaster *test_raster(const char *rows);
void test_assert_raster(const HkRaster *raster, const char *rows);
void test_assert_box(HkBox box, int x, int y, int w, int h);
