play_sources = files(
  'box_name.c',
  'describe.c',
  'game.c',
  'game_options.c',
  'hit_query.c',
  'keys.c',
  'lines.c',
  'machine_info.c',
  'overlay.c',
  'picture_lag.c',
  'playback.c',
  'probe.c',
  'recording.c',
  'scene.c',
  'screen.c',
  'script_read.c',
  'script_run.c',
  'session.c',
  'sound_buffer.c',
  'symbol_files.c',
  'symbols.c',
  'tracer.c',
  'verdict.c',
  'wave_file.c',
)

subdir('proof')

subdir('emulators')

subdir('launch')

play_library = static_library(
  'hitkit-play',
  play_sources,
  c_args: strict_args,
  dependencies: [sdk_dep, cores_dep],
  build_by_default: standalone,
)
play_dep = declare_dependency(link_with: play_library, dependencies: [cores_dep, sdk_dep])
