core_sources = []
cli_sources = []
foreach folder : ['base', 'geometry', 'map', 'game', 'rules', 'systems', 'store', 'play', 'render', 'cli']
  subdir(folder)
endforeach

core_library = static_library(
  'sand-core',
  core_sources,
  c_args: strict_warnings,
  dependencies: [core_libraries, shipped_data_dependency],
)
core = declare_dependency(
  link_with: core_library,
  include_directories: '.',
  dependencies: [core_libraries, shipped_data_dependency],
)

cli_program = executable(
  'sandtable-cli',
  'cli/main.c',
  cli_sources,
  c_args: strict_warnings,
  dependencies: core,
  install: true,
)
