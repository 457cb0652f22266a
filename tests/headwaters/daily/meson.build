executable('daily_year', 'daily_year.c', dependencies: test_support)
