core_sources += files(
  'procedure.c',
  'system.c',
  'table.c',
  'tape.c',
)
