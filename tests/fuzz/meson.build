test_programs += {'name': 'wild-z80', 'sources': files('z80_machines_test.c')}
