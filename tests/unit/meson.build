test_programs += {'name': 'motion', 'sources': files('motion_test.c')}
test_programs += {
  'name': 'nes',
  'sources': files(
    'nes/cartridge_test.c',
    'nes/header_test.c',
    'nes/machine_test.c',
    'nes/picture_test.c',
    'nes/registers_test.c',
    'nes/sound_test.c',
    'nes/wild_test.c',
  ),
}
subdir('asm')
test_programs += {'name': 'sound-buffer', 'sources': files('sound_buffer_test.c')}
