tools_sources += files(
  'emulators.c',
  'game_literal.c',
)
tools_sources += gnome.compile_resources('emulators-resource', 'emulators.gresource.xml', c_name: 'hk_emulators')
