# The example's own Makefile builds its ROMs. Here the host compiler checks the same C against each exported header,
# which also brings it under tests/tidy.
platformer = '../../../examples/platformer'
platformer_game = files(
  platformer / 'game/enemies.c',
  platformer / 'game/gems.c',
  platformer / 'game/hero.c',
  platformer / 'game/level.c',
  platformer / 'game/lifts.c',
  platformer / 'game/main.c',
  platformer / 'game/sound.c',
)
platformer_ports = ['-D__sfr=static volatile uint8_t', '-D__at(port)=']

foreach target, port_args : {'nes': [], 'msx': platformer_ports}
  header = generator(
    hitkit,
    output: '@BASENAME@.h',
    arguments: ['export', '@INPUT@', '--format', 'header', '--target', target, '-o', '@OUTPUT@'],
  )
  static_library(
    'platformer-' + target,
    platformer_game,
    files(platformer / target / 'machine.c'),
    header.process(files(platformer / 'platformer.hitkit')),
    c_args: strict_args + port_args + ['-ffreestanding', '-Wno-main', '-Wdeclaration-after-statement'],
    include_directories: include_directories(platformer / 'game'),
    override_options: ['b_sanitize=none'],
  )
endforeach

test_programs += {'name': 'platformer', 'sources': files('picture.c', 'platformer_test.c', 'player.c')}
