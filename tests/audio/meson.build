suites += {'folder': 'audio', 'names': ['cues', 'sound']}
suites += {'folder': 'audio', 'names': ['tunes'], 'link_args': ['-Wl,--wrap=mixer_play']}
