debugger_games = files('games.c')

test_programs += {
  'name': 'debugger',
  'sources': debugger_games + files(
    'disagreement_test.c',
    'exported_test.c',
    'overlay_test.c',
    'playback_test.c',
    'records_test.c',
    'run_test.c',
    'sound_test.c',
    'symbols_test.c',
  ),
  'depends': demos,
}
