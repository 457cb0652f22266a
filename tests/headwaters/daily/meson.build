suites += {'folder': 'headwaters/daily', 'names': ['daily_diary', 'daily_puzzles']}
