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

window_data = gnome.compile_resources('sand-window', 'window.gresource.xml', source_dir: ['.', '..'], c_name: 'sand_window')

# Compiled into a folder of our own, so that installing needs no system-wide step.
schema = custom_target(
  input: 'org.sandtable.Sandtable.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@', meson.current_source_dir()],
  build_by_default: true,
  install: true,
  install_dir: get_option('datadir') / 'sandtable',
)
install_data('org.sandtable.Sandtable.desktop', install_dir: get_option('datadir') / 'applications')
install_data('icons/scalable/apps/sandtable.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
