# The games that `hitkit new` writes: each one's files. Both the embedded copies and the installed
# ones come from this table.
every_starter = [
  'README.md',
  'game.hitkit',
  'gitignore',
  'hitkit.mk',
  'test.script',
]
c_game = ['c/machine.h', 'c/main.c']
nes_cartridge = ['nes/nrom.cfg', 'nes/startup.inc']

starters = {
  'nes-asm': [nes_cartridge, ['nes/asm/Makefile', 'nes/asm/machine.s', 'nes/asm/main.s']],
  'msx-asm': [['msx/asm/Makefile', 'msx/asm/machine.asm', 'msx/asm/main.asm']],
  'nes-c': [c_game, nes_cartridge, ['nes/c/Makefile', 'nes/c/crt0.s', 'nes/c/machine.c']],
  'msx-c': [
    c_game,
    ['msx/c/Makefile', 'msx/c/bios.h', 'msx/c/crt0.s', 'msx/c/machine.c'],
  ],
}

starter_entries = []
foreach starter, lists : starters
  foreach list : lists + [every_starter]
    foreach path : list
      name = path.split('/')[-1].replace('gitignore', '.gitignore')
      starter_entries += '<file alias="@0@/@1@">@2@</file>'.format(starter, name, path)
      if standalone
        install_data(path, rename: name, install_dir: get_option('datadir') / 'hitkit/templates' / starter)
      endif
    endforeach
  endforeach
endforeach

cli_sources += gnome.compile_resources(
  'starters-resource',
  configure_file(
    input: 'starters.gresource.xml.in',
    output: 'starters.gresource.xml',
    configuration: {'FILES': '\n    '.join(starter_entries)},
  ),
  c_name: 'hk_starters',
)
