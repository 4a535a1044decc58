test_programs += {
  'name': 'extras',
  'sources': files('c_callers_test.c', 'cases_test.c', 'export_test.c', 'games.c', 'random_test.c'),
  'dependencies': [cc.find_library('z80ex')],
}
