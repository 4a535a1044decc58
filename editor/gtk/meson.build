gtk_sources = files(
  'actions.c',
  'application.c',
  'dialogs.c',
  'disk_bar.c',
  'draft_keeper.c',
  'editor.c',
  'files.c',
  'games.c',
  'general_actions.c',
  'import.c',
  'pages.c',
  'preferences.c',
  'shortcuts.c',
  'welcome.c',
  'window.c',
  'audit/audit_page.c',
  'audit/pair.c',
  'audit/pair_chooser.c',
  'audit/pair_paint.c',
  'audit/pair_view.c',
  'audit/pair_words.c',
  'checks/check_forms.c',
  'checks/checks_page.c',
  'checks/cost_panel.c',
  'export/export_page.c',
  'export/listing.c',
  'export/output_actions.c',
  'export/settings.c',
  'maps/map_actions.c',
  'maps/map_canvas.c',
  'maps/maps_page.c',
  'maps/tile_art.c',
  'maps/tile_picker.c',
  'sprites/advice.c',
  'sprites/box_actions.c',
  'sprites/box_panel.c',
  'sprites/box_table.c',
  'sprites/canvas.c',
  'sprites/frame_actions.c',
  'sprites/frame_strip.c',
  'sprites/palette.c',
  'sprites/pane_paint.c',
  'sprites/panes.c',
  'sprites/pixel_actions.c',
  'sprites/pose_actions.c',
  'sprites/sprite_actions.c',
  'sprites/sprite_list.c',
  'sprites/sprites_page.c',
  'sprites/swatch.c',
  'sprites/timeline.c',
  'sprites/tool_actions.c',
  'widgets/choice.c',
  'widgets/entry.c',
  'widgets/form.c',
  'widgets/item_list.c',
  'widgets/job.c',
  'widgets/paint.c',
  'widgets/panel.c',
  'widgets/zoom_view.c',
)
gtk_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'hk_editor')
gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  # Newer libraries then warn of nothing that these lack or that they have since deprecated.
  declare_dependency(
    compile_args: [
      '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
      '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
      '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
      '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
    ],
  ),
]

subdir('play')

gtk_library = static_library('hitkit-gtk', gtk_sources, c_args: strict_args, dependencies: [play_dep, gtk_deps])
gtk_dep = declare_dependency(link_with: gtk_library, dependencies: [play_dep, gtk_deps])

install_data('org.hitkit.Editor.desktop', install_dir: get_option('datadir') / 'applications')
install_data('icons/org.hitkit.Editor.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
