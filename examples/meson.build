# Each demo leaves the arguments for its ROM's target, which the top meson.build declares.
ca65 = find_program('ca65')
ld65 = find_program('ld65')
pasmo = find_program('pasmo')

demo_dir = get_option('datadir') / 'hitkit' / 'demos'
demo_export = [hitkit, 'export', '@INPUT@', '--parts', 'tables,graphics,routines', '-o', '@OUTPUT@', '--format']

subdir('nes-arrow-mace')
subdir('msx-rocket')

install_subdir('own-data', install_dir: get_option('datadir') / 'hitkit' / 'examples')
