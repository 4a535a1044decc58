test_programs += {'name': 'm6502', 'sources': files('m6502_test.c'), 'dependencies': [jansson_dep, zlib_dep]}
test_programs += {
  'name': 'z80',
  'sources': files('z80_vectors.c'),
  'dependencies': [jansson_dep, zlib_dep],
}
