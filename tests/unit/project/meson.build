test_programs += {
  'name': 'project',
  'sources': files('audit_test.c', 'collide_test.c', 'errors_test.c', 'file_test.c', 'graphics_test.c', 'json_test.c', 'objects_test.c', 'tables_test.c', 'text_test.c', 'warnings_test.c'),
}
