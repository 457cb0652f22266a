bots = static_library('headwaters_bots', 'bots.c', 'tinkerer.c', dependencies: test_support)
suites += {'folder': 'headwaters', 'names': ['boards', 'controls', 'island', 'level_files', 'pieces', 'prover', 'reading', 'verdicts', 'water'], 'helpers': bots}
fuzzers += 'headwaters/fuzz_level'

# Not a test: it measures levels and puzzles for whoever designs them.
executable('judge', 'judge.c', link_with: bots, dependencies: test_support)

executable('board_frames', 'board_frames.c', dependencies: test_support)
executable('trial_speed', 'trial_speed.c', dependencies: test_support)

subdir('campaign')
subdir('map')
subdir('puzzles')
