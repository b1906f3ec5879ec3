core_sources += files(
  'map-file.c',
  'map.c',
  'sight.c',
  'viewshed.c',
)
