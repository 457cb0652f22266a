suites += {'folder': 'headwaters/puzzles', 'names': ['classic_puzzles', 'puzzles']}
