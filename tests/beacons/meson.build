suites += {'folder': 'beacons', 'names': ['keeping_scores', 'playing', 'round', 'scores']}
fuzzers += 'beacons/fuzz_scores'

executable('bots', 'bots.c', dependencies: core)
