cli_sources = files(
  'bench.c',
  'check.c',
  'command.c',
  'commands.c',
  'export.c',
  'explain.c',
  'main.c',
  'run.c',
  'seed.c',
  'verify.c',
  'window.c',
)
