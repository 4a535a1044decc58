test_programs += {'name': 'm6502', 'sources': files('m6502_test.c'), 'dependencies': [jansson_dep, zlib_dep]}
