test_programs += {
  'name': 'emulators',
  'sources': debugger_games + files(
    '../../gui/display.c',
    '../platformer/player.c',
    'command_test.c',
    'journey.c',
    'scripts_test.c',
  ),
  'depends': demos,
}
