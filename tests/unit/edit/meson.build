test_programs += {
  'name': 'edit',
  'sources': files(
    'document_test.c',
    'draft_test.c',
    'edit_test.c',
    'editing.c',
  'frames_test.c',
    'random_edits_test.c',
  'sources_test.c',
  'tiles_test.c',
    'tools_test.c',
  ),
}
