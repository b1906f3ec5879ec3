core_sources += files(
  'map-file.c',
  'map.c',
  'roads.c',
  'sight.c',
  'viewshed.c',
)
