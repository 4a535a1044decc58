test_programs += {'name': 'm6502', 'sources': files('m6502_test.c'), 'dependencies': [jansson_dep, zlib_dep]}
test_programs += {
  'name': 'z80',
  'sources': files('z80_vectors.c'),
  'dependencies': [jansson_dep, zlib_dep],
}
test_programs += {'name': 'nes-suites', 'sources': files('nes_suites_test.c')}
