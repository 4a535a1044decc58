adoption_support = files('page.c', 'template_game.c')

test_programs += {
  'name': 'adoption',
  'sources': [adoption_support, files('build_test.c', 'describe_test.c', 'dungeon_rule.c', 'manual_test.c', 'new_test.c', 'own_data_test.c', 'tutorials_test.c')],
}
test_programs += {
  'name': 'install',
  'sources': [adoption_support, files('install_test.c', 'library_test.c')],
  'depends': [host_library],
}
