project('isoterra', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-D_FILE_OFFSET_BITS=64',
  '-DISOTERRA_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    # Messages and labels are cut to fit their buffers on purpose.
    '-Wno-format-truncation',
    # Recordings must replay alike on every processor, with or without fused multiply-add.
    '-ffp-contract=off',
    # Nothing reads errno or the exception flags after arithmetic; this lets loops vectorise.
    '-fno-math-errno', '-fno-trapping-math',
  ),
  language: 'c',
)

if host_machine.system() == 'windows'
  add_project_arguments('-DSDL_MAIN_HANDLED', '-DGLEW_STATIC', '-DCJSON_HIDE_SYMBOLS', '-DXML_STATIC', '-D_USE_MATH_DEFINES',
    '-D_POSIX_C_SOURCE=200809L', '-D__USE_MINGW_ANSI_STDIO=1', '-DPRINTF_STYLE=gnu_printf', language: 'c')
  # MinGW's own isnan and isfinite set this off.
  add_project_arguments('-Wno-float-conversion', language: 'c')
endif

if host_machine.system() == 'emscripten'
  # malloc aligns only to 8 there, and cglm would promise the compiler 16.
  add_project_arguments('-DCGLM_ALL_UNALIGNED', language: 'c')
endif

if cc.get_id() in ['clang', 'emscripten']
  # Constants are enums here, which Clang does not like among floats.
  add_project_arguments('-Wno-enum-float-conversion', language: 'c')
endif

# ThreadSanitizer is not yet running when the linker chooses among the clones.
if not get_option('b_sanitize').contains('thread') and host_machine.system() == 'linux' and cc.links(
    'static __attribute__((target_clones("avx512f", "avx2", "default"), flatten)) int f(void) { return 0; }' +
    'int main(void) { return f(); }', name: 'target_clones')
  add_project_arguments('-DHAS_TARGET_CLONES', language: 'c')
endif

sanitizer_support = declare_dependency()
if get_option('b_sanitize').contains('address')
  sanitizer_support = declare_dependency(
    sources: files('tests/support/keep_drivers_loaded.c'),
    link_args: '-rdynamic',
  )
endif

subdir('src')

isoterra = executable('isoterra', 'src/cli/main.c', program_sources,
  dependencies: [core, sanitizer_support],
  link_args: program_link_args,
  link_depends: program_link_depends,
  win_subsystem: 'windows',
  install: true,
)

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka.found()
  subdir('tests')
endif

install_man('docs/isoterra.6')
install_data('assets/isoterra.desktop', install_dir: get_option('datadir') / 'applications')
install_data('assets/isoterra.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('LICENSE', 'assets/fonts/Inter-LICENSE.txt', install_dir: get_option('datadir') / 'doc/isoterra')
