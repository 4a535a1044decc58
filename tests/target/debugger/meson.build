debugger_games = files('banked_games.c', 'games.c', 'moving_games.c', 'stored_games.c')

test_programs += {
  'name': 'debugger',
  'sources': debugger_games + files(
    'banks_test.c',
    'battery_test.c',
    'disagreement_test.c',
    'exported_test.c',
    'map_layer_test.c',
    'moves_test.c',
    'overlay_test.c',
    'playback_test.c',
    'records_test.c',
    'run_test.c',
    'sound_test.c',
    'storage_test.c',
    'symbols_test.c',
  ),
  'depends': demos,
}
