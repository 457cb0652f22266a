suites += {'folder': 'audio', 'names': ['cues', 'sound']}
