sources += files(
  'level_code.c',
  'level_writer.c',
  'messages.c',
  'plain_line.c',
  'service.c',
  'win_clip.c',
)

sources += configure_file(
  output: 'page_address.h',
  configuration: {'PAGE_ADDRESS': '"' + get_option('page_address') + '"'},
)
