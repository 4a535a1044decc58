cli_sources = files(
  'check.c',
  'command.c',
  'commands.c',
  'main.c',
  'run.c',
  'window.c',
)
