core_sources += files(
  'command.c',
  'naming.c',
  'narration.c',
  'random-player.c',
  'replay.c',
  'rolls.c',
  'simulation.c',
  'spreadsheets.c',
  'step.c',
  'submit.c',
  'wording.c',
)
