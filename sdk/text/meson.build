sdk_sources += files(
  'decode.c',
  'error.c',
  'file.c',
  'json.c',
  'json_bulk.c',
  'json_writer.c',
  host_machine.system() == 'windows' ? 'system_windows.c' : 'system_posix.c',
  'words.c',
)
