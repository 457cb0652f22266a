sources += files(
  'commands.c',
  'convert.c',
  'info.c',
  'link.c',
  'lists.c',
  'option_checks.c',
  'option_table.c',
  'options.c',
  'recordings.c',
  'views.c',
)
