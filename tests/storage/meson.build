suites += {
  'folder': 'storage',
  'names': ['old_recordings', 'palette', 'recording', 'scores'],
}
fuzzers += ['storage/fuzz_journal', 'storage/fuzz_palette', 'storage/fuzz_recording', 'storage/fuzz_scores',
            'storage/fuzz_stores']
