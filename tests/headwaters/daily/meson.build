suites += {'folder': 'headwaters/daily', 'names': ['daily', 'daily_diary', 'daily_puzzles']}
