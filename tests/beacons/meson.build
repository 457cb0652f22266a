suites += {'folder': 'beacons', 'names': ['explorer', 'keeping_scores', 'playing', 'round', 'round_tours', 'scores']}
fuzzers += 'beacons/fuzz_scores'

executable('bots', 'bots.c', dependencies: core)
