test_programs += {
  'name': 'play-devices',
  'sources': files('play_devices_test.c') + debugger_games,
  'dependencies': [gtk_dep],
}
