rocket_project = files('rocket.hitkit')[0]

rocket_export = custom_target(input: rocket_project, output: 'hitboxes.asm', command: demo_export + ['pasmo'])

rocket_rom = {
  'input': [files('main.asm'), rocket_export],
  'output': ['rocket.rom', 'rocket.sym'],
  'depend_files': files('controls.asm', 'machine.asm', 'sound.asm'),
  'command': [
    pasmo,
    '-I', meson.current_source_dir(),
    '-I', meson.current_build_dir(),
    '@INPUT0@', '@OUTPUT0@', '@OUTPUT1@',
  ],
  'install': true,
  'install_dir': demo_dir,
}
