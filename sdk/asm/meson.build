sdk_sources += files(
  'encode.c',
  'encode_6502.c',
  'encode_z80.c',
  'expression.c',
  'link.c',
  'reader.c',
  'source.c',
  'statement.c',
  'symbols.c',
  'template.c',
  'template_value.c',
)
