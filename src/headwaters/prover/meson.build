sources += files(
  'lanes.c',
  'prover.c',
)
