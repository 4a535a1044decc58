gtk_sources += files(
  'cycle_graph.c',
  'devices.c',
  'game_source.c',
  'hit_list.c',
  'host_keys.c',
  'key_places.c',
  'play_main.c',
  'play_picture.c',
  'play_save.c',
  'play_sidebar.c',
  'play_window.c',
  'player.c',
  'project_source.c',
  'rom_source.c',
)
gtk_sources += gnome.compile_resources(
  'play_resources',
  'play.gresource.xml',
  c_name: 'hk_play',
  extra_args: '--manual-register',
)
gtk_deps += dependency('sdl2', include_type: 'system')
