sources += files(
  'error.c',
  'memory.c',
  'parallel.c',
  'text.c',
)

libraries += cc.find_library('m', required: false)
