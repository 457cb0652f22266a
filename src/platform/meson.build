sources += files(
  'audio_device.c',
  'clock.c',
  'embedded.c',
  'file.c',
  'json.c',
  'path.c',
  'process.c',
  'window.c',
)
libraries += dependency('sdl2', version: '>=2.24', include_type: 'system')
libraries += dependency('libcjson', include_type: 'system')

posix = files('posix/console.c', 'posix/file_write.c', 'posix/files.c')
desktop = files('desktop.c', 'jobs.c', 'system_text.c')

# What the program itself needs, beyond the core.
program_sources = []
program_link_args = []
program_link_depends = []
embed_options = []

if host_machine.system() == 'emscripten'
  sources += posix + files('web/fetching.c', 'web/host.c', 'web/jobs.c')
  embed_options += ['--blank', 'assets/maps']
  program_link_depends += files('web/library.js')
  # Asyncify lets a function pause, and makes it larger and slower. It does that to whatever might reach a call through
  # a pointer, such as every caller of snprintf. These never pause, so no callback given to them may report progress.
  # Nor may SDL_Delay run on the page: host_wait pauses there.
  never_pausing = [
    '*printf', '*printf_internal', 'printf_core', 'fread', 'fwrite', 'fflush', 'fclose', '__fwritex', '__fseeko*', '__ftello*',
    '__toread', '__uflow', '__overflow', '__shgetc', 'qsort', 'bsearch',
    'SDL_*', 'IMG_*', 'TTF_*', 'FT_*', 'ft_*', 'cff_*', 'cf2_*', 'tt_*', 'sfnt_*', 'ps_*', 'cJSON_*', 'XML_*', 'cgif_*',
    'png_read_*', 'png_do_*', 'png_handle_*', 'png_set_*', 'png_get_*', 'png_error', 'png_warning', 'png_free', 'png_malloc*',
    'TIFF*', '_TIFF*', 'ZSTD_*', 'HUF_*', 'FSE_*', 'lzma_*', 'VP8*', 'WebP*', 'jpeg_idct_*', 'jpeg_fdct_*', '_Z*',
  ]
  program_link_args += [
    '-O2', # meson passes none, and the runtime would be a debugging one
    '--js-library', meson.current_source_dir() / 'web/library.js',
    '-sMODULARIZE', '-sEXPORT_ES6', '-sENVIRONMENT=web', '-sINVOKE_RUN=0', '-sEXIT_RUNTIME',
    '-sEXPORTED_FUNCTIONS=_main,_program_take_drop,_program_take_text,_program_reset_graphics',
    '-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall',
    '-sMIN_WEBGL_VERSION=2', '-sMAX_WEBGL_VERSION=2', '-sGL_ENABLE_GET_PROC_ADDRESS',
    '-sALLOW_MEMORY_GROWTH', '-sMAXIMUM_MEMORY=2GB', '-sSTACK_SIZE=4MB', '-sFORCE_FILESYSTEM',
    '-sASYNCIFY', '-sASYNCIFY_STACK_SIZE=65536',
    '-sASYNCIFY_REMOVE=' + ','.join(never_pausing),
    # scripts/pack-page moves out the codecs' functions by name, so none may be merged with a twin in the core, nor a
    # large one into its caller.
    '--profiling-funcs', '-Wl,--no-demangle', '-Wl,-Map=isoterra.map',
    '-sBINARYEN_EXTRA_PASSES=--skip-pass=duplicate-function-elimination,--one-caller-inline-max-function-size=60',
  ]
elif host_machine.system() == 'windows'
  sources += desktop + files('windows/console.c', 'windows/file_dialog.c', 'windows/file_write.c', 'windows/files.c',
    'windows/win32.c')
  libraries += dependency('glew', include_type: 'system')
  icon = custom_target('icon',
    input: meson.project_source_root() / 'assets/isoterra.svg',
    output: 'isoterra.ico',
    command: [find_program(meson.project_source_root() / 'scripts/make-icon'), '@INPUT@', '@OUTPUT@'],
  )
  program_sources += import('windows').compile_resources('windows/isoterra.rc',
    depends: icon, depend_files: 'windows/isoterra.manifest', include_directories: ['.', 'windows'])
  program_link_args += ['-static', '-Wl,--gc-sections', '-Wl,--stack,8388608', '-lcomdlg32']
else
  sources += desktop + posix + files('linux/file_dialog.c', 'linux/offline_program.c', 'linux/process.c')
  foreach name : ['glew', 'libseccomp', 'fontconfig']
    libraries += dependency(name, include_type: 'system')
  endforeach
endif

# The depfile lists the folders too, so a new file in one is embedded with no change here.
sources += custom_target('embedded_files',
  output: 'embedded_files.c',
  depfile: 'embedded_files.d',
  command: [find_program(meson.project_source_root() / 'scripts/embed'), embed_options, '@OUTPUT@', '@DEPFILE@',
            meson.project_source_root(), 'assets', 'shaders'],
)
