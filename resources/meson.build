shipped_data = gnome.compile_resources(
  'sand-data',
  'data.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'sand_data',
)
shipped_data_library = static_library('sand-data', shipped_data, dependencies: core_libraries)
shipped_data_dependency = declare_dependency(
  sources: shipped_data[1],
  link_with: shipped_data_library,
  include_directories: '.',
)
