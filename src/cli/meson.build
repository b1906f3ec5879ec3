cli_sources += files(
  'console.c',
  'games.c',
  'measure.c',
  'pictures.c',
  'resolve.c',
  'show.c',
)
