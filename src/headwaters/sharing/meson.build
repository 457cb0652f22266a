sources += files(
  'level_code.c',
  'level_writer.c',
  'plain_line.c',
)
