test_programs += {'name': 'pinned', 'sources': files('pinned_test.c'), 'depends': [host_library]}
