suites += {
  'folder': 'storage',
  'names': ['palette', 'recording', 'scores'],
}
fuzzers += ['storage/fuzz_palette', 'storage/fuzz_recording', 'storage/fuzz_scores']
