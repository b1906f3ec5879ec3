core_sources += files(
  'command.c',
  'narration.c',
  'submit.c',
)
