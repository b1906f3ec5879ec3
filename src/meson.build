core_sources = []
host_sources = []
app_sources = []
cli_sources = []
foreach folder : ['base', 'geometry', 'map', 'game', 'rules', 'systems', 'store', 'play', 'view', 'render', 'model', 'host', 'app', 'cli']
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

soup = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
host_library = static_library('sand-host', host_sources, c_args: strict_warnings, dependencies: [core, soup, page_dependency])
host = declare_dependency(link_with: host_library, dependencies: [core, soup])

cli_program = executable(
  'sandtable-cli',
  'cli/main.c',
  cli_sources,
  c_args: strict_warnings,
  dependencies: host,
  install: true,
)

adwaita = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('md4c', include_type: 'system'),
]
app_library = static_library('sand-app', app_sources, c_args: strict_warnings, dependencies: [host, adwaita])
app = declare_dependency(link_with: app_library, dependencies: [host, adwaita])

window_resources = static_library('sand-window', window_data, dependencies: adwaita)
window_program =  executable(
  'sandtable',
  'app/main.c',
  c_args: strict_warnings,
  link_whole: window_resources,
  dependencies: app,
  install: true,
)
