suites += {'folder': 'platform', 'names': ['file_watch', 'jobs', 'stream']}
