test_programs += {'name': 'proof-cli', 'sources': files('proof_test.c')}
