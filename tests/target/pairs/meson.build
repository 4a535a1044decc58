test_programs += {
  'name': 'pairs',
  'sources': files('cases_test.c', 'random_test.c', 'shapes.c'),
}
