# The games that `hitkit new` writes: each one's files. Both the embedded copies and the installed
# ones come from this table.
every_starter = ['gitignore', 'hitkit.mk']
diver = ['README.md', 'game.hitkit', 'test.script']
diver_in_c = diver + ['c/main.c', 'c/scene.h']
robot = [
  'platformer/README.md',
  'platformer/game.hitkit',
  'platformer/main.c',
  'platformer/scene.h',
  'platformer/test.script',
]
nes_cartridge = ['nes/nrom.cfg', 'nes/startup.inc']
nes_in_c = nes_cartridge + ['c/machine.h', 'nes/c/Makefile', 'nes/c/crt0.s', 'nes/c/machine.c']
msx_in_c = ['c/machine.h', 'msx/c/Makefile', 'msx/c/bios.h', 'msx/c/crt0.s', 'msx/c/machine.c']

starters = {
  'nes-asm': [diver, nes_cartridge, ['nes/asm/Makefile', 'nes/asm/machine.s', 'nes/asm/main.s']],
  'msx-asm': [diver, ['msx/asm/Makefile', 'msx/asm/machine.asm', 'msx/asm/main.asm']],
  'nes-c': [diver_in_c, nes_in_c],
  'msx-c': [diver_in_c, msx_in_c],
  'nes-platformer': [robot, nes_in_c],
  'msx-platformer': [robot, msx_in_c],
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
