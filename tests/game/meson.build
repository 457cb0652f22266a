suites += {'folder': 'game', 'names': ['old_recordings', 'recording', 'view_keys']}
fuzzers += 'game/fuzz_recording'
