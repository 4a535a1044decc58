test_programs += {
  'name': 'play-devices',
  'sources': files('play_devices_test.c') + debugger_games,
  'dependencies': [gtk_dep],
}

gui_driver_library = static_library(
  'gui-driver',
  files(
    'display.c',
    'driver.c',
  ),
  dependencies: [test_dep, gtk_dep],
)
gui_dep = declare_dependency(link_whole: gui_driver_library, dependencies: [gtk_dep, dependency('x11')])

test_programs += {
  'name': 'play-window',
  'sources': files('play_window_test.c') + debugger_games,
  'dependencies': [gui_dep],
  'depends': [hitkit_editor],
}

test_programs += {
  'name': 'editor',
  'sources': files(
    '../install/page.c',
    'editing.c',
    'editor_files_test.c',
    'editor_journey_test.c',
    'editor_pages_test.c',
  ),
  'dependencies': [gui_dep],
  'depends': [hitkit_editor],
}

test_programs += {
  'name': 'editor-art',
  'sources': files(
    'editing.c',
    'editor_frames_test.c',
    'editor_keys_test.c',
    'editor_looks_test.c',
    'editor_maps_test.c',
    'editor_storage_test.c',
  ),
  'dependencies': [gui_dep],
}

benchmark(
  'editor',
  executable('bench-editor', files('../bench/editor_bench.c', 'editing.c'), dependencies: [test_dep, gui_dep]),
  args: ['--jobs', '1'],
  timeout: 900,
)

test_programs += {
  'name': 'audit-page',
  'sources': files('audit_page_test.c', 'editing.c'),
  'dependencies': [gui_dep],
}

test_programs += {'name': 'import-dialog', 'sources': files('editing.c', 'import_test.c'), 'dependencies': [gui_dep]}
