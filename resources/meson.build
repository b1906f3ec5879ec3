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

page_data = gnome.compile_resources(
  'sand-page',
  'page.gresource.xml',
  source_dir: ['.', '../ui/web', get_option('leaflet_dir')],
  c_name: 'sand_page',
)
page_dependency = declare_dependency(
  sources: page_data[1],
  link_with: static_library('sand-page', page_data, dependencies: core_libraries),
  include_directories: '.',
)

window_data = gnome.compile_resources('sand-window', 'window.gresource.xml', source_dir: ['.', '..'], c_name: 'sand_window')

application_id = 'org.sandtable.Sandtable'
datadir = get_option('datadir')

# Compiled into a folder of our own, so that installing needs no system-wide step.
schema = custom_target(
  input: application_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@', meson.current_source_dir()],
  build_by_default: true,
  install: true,
  install_dir: datadir / 'sandtable',
)
install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

# The window has the first of these in its own resource, as "sandtable".
install_data(
  'icons/scalable/apps/sandtable.svg',
  rename: application_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data(
  'icons/symbolic/apps' / application_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

desktop_files = []
foreach file : [
  {'input': '.desktop.in', 'output': '.desktop', 'type': 'desktop', 'folder': 'applications'},
  {'input': '.metainfo.xml.in', 'output': '.metainfo.xml', 'type': 'xml', 'folder': 'metainfo'},
  {'input': '.mime.xml.in', 'output': '.xml', 'type': 'xml', 'folder': 'mime/packages'},
]
  desktop_files += i18n.merge_file(
    input: application_id + file['input'],
    output: application_id + file['output'],
    type: file['type'],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file['folder'],
  )
endforeach
