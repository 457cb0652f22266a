suites += {'folder': 'game', 'names': ['old_recordings', 'recording']}
fuzzers += 'game/fuzz_recording'
