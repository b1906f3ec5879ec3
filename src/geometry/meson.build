core_sources += files(
  'crossing.c',
  'index.c',
  'overlay.c',
  'shape.c',
  'sweep.c',
)
