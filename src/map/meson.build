core_sources += files(
  'backdrop.c',
  'map-file.c',
  'map.c',
  'roads.c',
  'sight.c',
  'sketch.c',
  'viewshed.c',
)
