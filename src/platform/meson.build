sources += files(
  'audio_device.c',
  'clock.c',
  'embedded.c',
  'file.c',
  'file_dialog.c',
  'file_write.c',
  'jobs.c',
  'offline_program.c',
  'path.c',
  'process.c',
  'signals.c',
  'stream.c',
  'terminal.c',
  'window.c',
)

libraries += [
  dependency('sdl2', version: '>=2.0.18', include_type: 'system'),
  dependency('glew', include_type: 'system'),
  dependency('libseccomp', include_type: 'system'),
]

# The depfile lists the folders too, so a new file in one is embedded with no change here.
sources += custom_target('embedded_files',
  output: 'embedded_files.c',
  depfile: 'embedded_files.d',
  command: [find_program(meson.project_source_root() / 'scripts/embed'), '@OUTPUT@', '@DEPFILE@',
            meson.project_source_root(), 'assets', 'shaders'],
)
