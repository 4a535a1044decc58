cli_sources = files(
  'audit.c',
  'bench.c',
  'check.c',
  'command.c',
  'commands.c',
  'explain.c',
  'export.c',
  'main.c',
  'run.c',
  'seed.c',
  'verify.c',
  'window.c',
)
