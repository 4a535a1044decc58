play_sources += files(
  'emulators.c',
  'game_literal.c',
)
play_sources += gnome.compile_resources('emulators-resource', 'emulators.gresource.xml', c_name: 'hk_emulators')
