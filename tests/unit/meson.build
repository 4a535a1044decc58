test_programs += {'name': 'motion', 'sources': files('motion_test.c')}
