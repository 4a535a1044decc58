test_programs += {
  'name': 'pairs',
  'sources': files('../moves/z80ex_run.c', 'cases_test.c', 'outside_test.c', 'random_test.c', 'shapes.c'),
  'dependencies': [cc.find_library('z80ex')],
}
