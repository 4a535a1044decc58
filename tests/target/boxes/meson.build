test_programs += {
  'name': 'boxes',
  'sources': files(
    'broken_test.c',
    'cases_test.c',
    'games_test.c',
    'lists_test.c',
    'methods_test.c',
    'own_data_test.c',
    'positions_test.c',
    'projects.c',
    'random_test.c',
    'sim65_test.c',
    'workload_test.c',
  ),
}
test_programs += {
  'name': 'z80-boxes',
  'sources': files(
    '../moves/z80ex_run.c',
    'projects.c',
    'sdcc_test.c',
    'whole_frame_test.c',
    'z80ex_test.c',
  ),
  'dependencies': [cc.find_library('z80ex')],
}
