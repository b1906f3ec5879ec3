glib_testing = dependency('glib-testing-0', required: get_option('tests'), include_type: 'system')
if not glib_testing.found()
  subdir_done()
endif

support = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: core),
  include_directories: '.',
)
test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'XDG_CONFIG_HOME': meson.current_build_dir() / 'no-settings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.supp' + ':print_suppressions=0',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'SAND_PROGRAMS': meson.project_build_root() / 'src',
}
as_tap = {'protocol': 'tap', 'env': test_environment, 'timeout': 1800}

core_tests = [
  'base/test-dice',
  'base/test-input',
  'map/test-sight',
  'map/test-sight-against-geos',
  'play/test-computer',
  'play/test-generalship',
  'play/test-mail',
  'play/test-random-games',
  'play/test-real-table',
  'play/test-simulation',
  'play/test-umpire',
  'play/test-whereabouts',
  'rules/test-hidden-movement',
  'rules/test-orders',
  'rules/test-procedure',
  'rules/test-tape',
  'store/test-design',
  'store/test-frozen-games',
  'store/test-game-file',
  'store/test-roster',
  'store/test-upgrade',
  'systems/test-battleground',
  'systems/test-characteristics-in-combat',
  'systems/test-characteristics-in-play',
  'systems/test-charge',
  'systems/test-clivedon',
  'systems/test-contact',
  'systems/test-dark-age',
  'systems/test-deployment',
  'systems/test-fair-play',
  'systems/test-fire',
  'systems/test-germantown-set-up',
  'systems/test-maneuver',
  'systems/test-movement',
  'systems/test-open-table',
  'systems/test-own-rows',
  'systems/test-retreat',
  'systems/test-seasons-of-war',
  'systems/test-sequence',
  'systems/test-sheet-tables',
  'systems/test-victory',
  'view/test-news',
  'view/test-paper',
  'view/test-prospects',
  'view/test-two-games',
  'view/test-views',
]
foreach name : core_tests
  program = executable(name.underscorify(), name + '.c', dependencies: [support, core])
  test(name, program, kwargs: as_tap)
endforeach
player = static_library('player', 'app/player.c', dependencies: [support, app])
foreach topic : ['backing', 'document', 'markdown', 'opponent', 'other-systems', 'playing', 'seats', 'steering', 'tiles']
  name = 'app/test-' + topic
  program = executable(name.underscorify(), name + '.c', link_with: player, dependencies: [support, app, glib_testing])
  test(name, program, depends: schema, kwargs: as_tap)
endforeach

fuzz_targets = static_library('fuzz-targets', 'fuzz/targets.c', 'fuzz/mutation.c', dependencies: [support, host])
test(
  'fuzz/seeded',
  executable('fuzz_test_seeded', 'fuzz/seeded.c', link_with: fuzz_targets, dependencies: [support, host]),
  kwargs: as_tap,
)
# Compiled in every build, so that it is linted and cannot rot.
fuzzer = static_library('fuzzer', 'fuzz/fuzzer.c', dependencies: [support, host])
if get_option('fuzzing')
  executable(
    'fuzzer',
    link_whole: fuzzer,
    link_with: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    dependencies: [support, host],
  )
endif

# The distribution's own Python, which is the one that has PyGObject and Shapely.
python = find_program('/usr/bin/python3', 'python3')
test('test_layout', python, args: files('test_layout.py'), kwargs: as_tap)
test('test_colours', python, args: files('test_colours.py'), kwargs: as_tap)
test('test_catalogues', python, args: files('test_catalogues.py'), kwargs: as_tap)
test(
  'test_install',
  python,
  args: files('test_install.py'),
  depends: [cli_program, window_program, schema, desktop_files, catalogues],
  kwargs: as_tap,
)
faults = shared_module('faults', 'cli/faults.c', override_options: ['b_sanitize=none'])
cli_tests = ['cli', 'crashes', 'ground', 'import', 'keeping', 'leaks', 'limits', 'locales', 'mail', 'paper', 'released', 'replay', 'rosters', 'seats', 'systems', 'verdicts']
foreach topic : cli_tests
  name = 'cli/test_' + topic
  test(name, python, args: files(name + '.py'), depends: [cli_program, faults, catalogues], kwargs: as_tap)
endforeach
foreach topic : ['api', 'hidden', 'club_night', 'page']
  name = 'live/test_' + topic
  test(name, python, args: files(name + '.py'), depends: [cli_program, catalogues], kwargs: as_tap)
endforeach
test('referee/test_other_systems', python, args: files('referee/test_other_systems.py'), depends: cli_program, kwargs: as_tap)
hasty_hand = shared_module('hasty-hand', 'gui/hasty-hand.c', override_options: ['b_sanitize=none'])
true_places = shared_module(
  'true-places',
  'gui/true-places.c',
  dependencies: adwaita,
  override_options: ['b_sanitize=none'],
)
drag_source = executable('drag_source', 'gui/drag-source.c', dependencies: adwaita)
foreach topic : ['window', 'systems', 'designer', 'own_rules', 'importing', 'safety', 'computer', 'first_minute', 'everyone', 'hosting', 'screens']
  name = 'gui/test_' + topic
  screen = topic == 'screens' ? {'SAND_SCREEN': '2560x1440'} : {}
  test(
    name,
    find_program('gui/on-display'),
    args: [python.full_path(), files(name + '.py')],
    depends: [cli_program, window_program, schema, faults, catalogues, drag_source, hasty_hand, true_places],
    suite: 'window',
    priority: 1,
    kwargs: as_tap + {'env': test_environment + screen},
  )
endforeach

test(
  'referee/test_fire_and_fury',
  python,
  args: files('referee/test_fire_and_fury.py'),
  depends: cli_program,
  kwargs: as_tap,
)

as_benchmark = {'env': test_environment + {'G_SLICE': ''}, 'timeout': 3600, 'verbose': true}
bench_sight = executable('bench_sight', 'bench/bench-sight.c', dependencies: [support, core])
bench_orders = executable('bench_orders', 'bench/bench-orders.c', dependencies: [support, core])
bench_generals = executable('bench_generals', 'bench/bench-generals.c', dependencies: [support, core])
window_probe = executable(
  'window_probe',
  'bench/window-probe.c',
  link_whole: window_resources,
  dependencies: [support, app],
)
benchmark('sight', bench_sight, kwargs: as_benchmark)
benchmark(
  'window',
  find_program('gui/on-display'),
  args: [python.full_path(), files('bench/bench_window.py'), window_probe, bench_sight, bench_orders],
  depends: [cli_program, schema],
  kwargs: as_benchmark,
)
benchmark(
  'computer',
  python,
  args: [files('bench/bench_computer.py'), bench_generals],
  depends: cli_program,
  kwargs: as_benchmark + {'timeout': 4 * 3600},
)
benchmark('growth', python, args: files('bench/bench_growth.py'), depends: cli_program, kwargs: as_benchmark)
benchmark('live', python, args: files('live/bench_live.py'), depends: cli_program, kwargs: as_benchmark)
