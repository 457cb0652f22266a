sources += files(
  'palette_file.c',
  'recording_file.c',
  'scores.c',
)
libraries += dependency('libcjson', include_type: 'system')
