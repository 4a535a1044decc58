#include "editor/edit/draft.h"
#include "tests/unit/edit/editing.h"

static guint count_left_behind(void)
{
    g_autoptr(GPtrArray) drafts = hk_drafts_left_behind(test_scratch());
    return drafts->len;
}

Test(drafts, a_draft_is_offered_only_once_its_owner_is_gone)
{
    g_autoptr(HkDocument) document = test_document();
    HkDraft *draft = hk_draft_new(test_scratch());
    cr_assert(hk_draft_write(draft, hk_document_project(document), "/a/rather/long/path.hitkit", "0123", NULL));
    APPLY(document, hk_edit_rename_sprite(edit, "arrow"));
    cr_assert(hk_draft_write(draft, hk_document_project(document), "/odd\nname.hitkit", "4567", NULL));
    cr_assert_eq(count_left_behind(), 0);
    hk_draft_free(draft);

    g_autoptr(GPtrArray) drafts = hk_drafts_left_behind(test_scratch());
    cr_assert_eq(drafts->len, 1);
    cr_assert_eq(count_left_behind(), 0, "a second editor must not offer it too");
    g_autoptr(HkDocument) recovered = hk_draft_recover(drafts->pdata[0], NULL);
    cr_assert(hk_project_find_sprite(hk_document_project(recovered), "arrow"));
    cr_assert(hk_document_is_modified(recovered));
    cr_assert_str_eq(hk_document_path(recovered), "/odd\nname.hitkit");
    cr_assert_str_eq(hk_document_checksum(recovered), "4567");
    hk_draft_discard(drafts->pdata[0]);
    test_run_ok("test -z \"$(ls)\"");
}

Test(drafts, work_that_was_never_saved_comes_back_with_no_file)
{
    g_autoptr(HkDocument) document = test_document();
    HkDraft *draft = hk_draft_new(test_scratch());
    cr_assert(hk_draft_write(draft, hk_document_project(document), NULL, NULL, NULL));
    hk_draft_free(draft);
    g_autoptr(GPtrArray) drafts = hk_drafts_left_behind(test_scratch());
    g_autoptr(HkDocument) recovered = hk_draft_recover(drafts->pdata[0], NULL);
    cr_assert(!hk_document_path(recovered) && hk_document_is_modified(recovered));
}

Test(drafts, a_folder_that_cannot_be_made_is_an_error)
{
    test_write("file", "");
    g_autofree char *folder = test_scratch_path("file/drafts");
    g_autoptr(HkDocument) document = test_document();
    g_autoptr(HkDraft) draft = hk_draft_new(folder);
    g_autoptr(GError) error = NULL;
    cr_assert_not(hk_draft_write(draft, hk_document_project(document), NULL, NULL, &error));
    test_assert_contains(error->message, "file/drafts: cannot keep a draft");
}
