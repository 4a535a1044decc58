arrow_mace_project = files('arrow-mace.hitkit')[0]

arrow_mace_export = custom_target(input: arrow_mace_project, output: 'hitboxes.s', command: demo_export + ['ca65'])

arrow_mace_object = custom_target(
  input: ['main.s', arrow_mace_export],
  output: 'arrow-mace.o',
  depend_files: ['console.s', 'enemies.s', 'impacts.s', 'player.s', 'sound.s'],
  command: [ca65, '-g', '-I', '@OUTDIR@', '-o', '@OUTPUT@', '@INPUT0@'],
)

arrow_mace_rom = {
  'input': [files('nrom.cfg'), arrow_mace_object],
  'output': ['arrow-mace.nes', 'arrow-mace.lbl'],
  'command': [ld65, '-C', '@INPUT0@', '-o', '@OUTPUT0@', '-Ln', '@OUTPUT1@', '@INPUT1@'],
  'install': true,
  'install_dir': demo_dir,
}
