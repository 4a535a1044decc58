sdk_sources += files(
  'decode.c',
  'error.c',
  'file.c',
  'json.c',
  'json_bulk.c',
  'json_writer.c',
  'system.c',
  'words.c',
)
