test_programs += {'name': 'motion', 'sources': files('motion_test.c', 'slopes_test.c', 'step_test.c', 'step_world.c')}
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
test_programs += {
  'name': 'z80-machines',
  'sources': files(
    'ay38910_test.c',
    'einstein_test.c',
    'keyboard_test.c',
    'msx_cartridge_test.c',
    'msx_machine_test.c',
    'scc_test.c',
    'z80_control_test.c',
  ),
}
subdir('project')
test_programs += {'name': 'layers', 'sources': files('layers_test.c')}
subdir('edit')
test_programs += {'name': 'sprite-cases', 'sources': files('sprite_cases_test.c')}
subdir('import')
