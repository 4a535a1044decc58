test_programs += {
  'name': 'moves',
  'sources': files(
    'c_callers_test.c',
    'cases_test.c',
    'costs_test.c',
    'export_test.c',
    'faults_test.c',
    'games.c',
    'outside_test.c',
    'random_test.c',
    'screens_test.c',
    'strolls_test.c',
    'worlds.c',
    'worlds_test.c',
    'z80ex_run.c',
  ),
  'dependencies': [cc.find_library('z80ex')],
}
