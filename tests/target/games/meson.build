test_programs += {
  'name': 'games',
  'sources': files(
    'arrow_mace_test.c',
    'drawing_test.c',
    'launch_test.c',
    'playground_platform_test.c',
    'playground_scenery_test.c',
    'playground_test.c',
    'rocket_test.c',
  ),
  'depends': demos,
}
