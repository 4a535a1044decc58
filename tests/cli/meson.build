test_programs += {'name': 'proof-cli', 'sources': files('proof_test.c')}
test_programs += {'name': 'export-command', 'sources': files('export_test.c', 'room_test.c')}
test_programs += {'name': 'users-names', 'sources': files('names_test.c')}
test_programs += {'name': 'export-formats', 'sources': files('formats_test.c')}
test_programs += {'name': 'users-files', 'sources': files('overwrite_test.c', 'encodings_test.c')}
