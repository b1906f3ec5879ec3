core_sources += files(
  'agenda.c',
  'procedure.c',
  'route.c',
  'score.c',
  'system.c',
  'table.c',
  'tape.c',
)
