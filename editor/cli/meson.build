cli_sources = files(
  'check.c',
  'command.c',
  'commands.c',
  'export.c',
  'main.c',
  'run.c',
  'window.c',
)
