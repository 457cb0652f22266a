suites += {'folder': 'headwaters/sharing', 'names': ['level_codes', 'sending']}
fuzzers += 'headwaters/sharing/fuzz_code'
