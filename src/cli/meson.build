cli_sources += files(
  'console.c',
  'games.c',
  'import.c',
  'log.c',
  'mail.c',
  'measure.c',
  'paper.c',
  'pictures.c',
  'progress.c',
  'resolve.c',
  'show.c',
  'simulate.c',
)
