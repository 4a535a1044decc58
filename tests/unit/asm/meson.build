test_programs += {
  'name': 'asm',
  'sources': files(
    'assembler_test.c',
    'bindings_test.c',
    'c_test.c',
    'dialects_test.c',
    'fixture.c',
    'listing_test.c',
    'names_test.c',
    'template_test.c',
    'tools.c',
    'tools_test.c',
  ),
}
