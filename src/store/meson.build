core_sources += files(
  'csv.c',
  'deployment.c',
  'game-file.c',
  'game.c',
  'journal-read.c',
  'journal-write.c',
  'map-source.c',
  'pinned-tapes.c',
  'roster.c',
  'scenario-file.c',
)
