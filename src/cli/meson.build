cli_sources += files(
  'console.c',
  'games.c',
  'import.c',
  'measure.c',
  'paper.c',
  'pictures.c',
  'progress.c',
  'resolve.c',
  'show.c',
  'simulate.c',
)
