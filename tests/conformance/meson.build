test_programs += {'name': 'm6502', 'sources': files('m6502_test.c'), 'dependencies': [jansson_dep, zlib_dep]}
test_programs += {
  'name': 'z80',
  'sources': files('z80_test.c', 'zexall_test.c'),
  'dependencies': [jansson_dep, zlib_dep],
}
test_programs += {'name': 'nes-suites', 'sources': files('nes_games_test.c', 'nes_suites_test.c')}
test_programs += {
  'name': 'msx-probes',
  'sources': files('msx/games_test.c', 'msx/port_test.c', 'msx/scene_test.c', 'msx/sound_test.c'),
}
