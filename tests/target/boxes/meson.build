test_programs += {
  'name': 'boxes',
  'sources': files(
    'broken_test.c',
    'cases_test.c',
    'positions_test.c',
    'projects.c',
    'random_test.c',
    'sim65_test.c',
    'workload_test.c',
  ),
}
