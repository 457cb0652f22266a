suites += {
  'folder': 'storage',
  'names': ['palette', 'recording', 'scores'],
}
fuzzers += ['storage/fuzz_journal', 'storage/fuzz_palette', 'storage/fuzz_recording', 'storage/fuzz_scores',
            'storage/fuzz_stores']
