core_sources += files(
  'command.c',
  'narration.c',
  'random-player.c',
  'rolls.c',
  'simulation.c',
  'step.c',
  'submit.c',
  'wording.c',
)
