# The games that `hitkit new` writes: each one's files, from sdk/targets. Both the embedded copies and the installed
# ones come from this table.
every_template = [
  'templates/README.md',
  'templates/game.hitkit',
  'templates/gitignore',
  'templates/hitkit.mk',
  'templates/test.script',
]
c_game = ['templates/c/machine.h', 'templates/c/main.c']
nes_cartridge = ['nes/templates/nrom.cfg', 'nes/templates/startup.inc']

templates = {
  'nes-asm': [nes_cartridge, ['nes/templates/asm/Makefile', 'nes/templates/asm/machine.s', 'nes/templates/asm/main.s']],
  'msx-asm': [['msx/templates/asm/Makefile', 'msx/templates/asm/machine.asm', 'msx/templates/asm/main.asm']],
  'nes-c': [c_game, nes_cartridge, ['nes/templates/c/Makefile', 'nes/templates/c/crt0.s', 'nes/templates/c/machine.c']],
  'msx-c': [
    c_game,
    ['msx/templates/c/Makefile', 'msx/templates/c/bios.h', 'msx/templates/c/crt0.s', 'msx/templates/c/machine.c'],
  ],
}

template_entries = []
foreach template, lists : templates
  foreach list : lists + [every_template]
    foreach path : list
      name = path.split('/')[-1].replace('gitignore', '.gitignore')
      template_entries += '<file alias="@0@/@1@">@2@</file>'.format(template, name, path)
      if standalone
        install_data('..' / path, rename: name, install_dir: get_option('datadir') / 'hitkit/templates' / template)
      endif
    endforeach
  endforeach
endforeach

cli_sources += gnome.compile_resources(
  'templates-resource',
  configure_file(
    input: 'templates.gresource.xml.in',
    output: 'templates.gresource.xml',
    configuration: {'FILES': '\n    '.join(template_entries)},
  ),
  source_dir: '..',
  c_name: 'hk_templates',
)
