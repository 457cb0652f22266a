suites += {'folder': 'app', 'names': ['copying', 'input', 'monkey', 'panel', 'pointer', 'preferences', 'recorded_text', 'redrawing', 'remembering', 'resolution', 'screen_pictures']}
suites += {'folder': 'app', 'names': ['host_events'], 'link_args': '-Wl,--wrap=SDL_GameControllerOpen'}

x11 = dependency('x11', required: false, include_type: 'system')
if x11.found()
  foreach name : ['layouts', 'window', 'window_asks']
    program = executable('test_' + name, 'test_' + name + '.c', 'desktop.c', dependencies: [test_support, x11])
    test(name, program, suite: 'app', depends: isoterra, is_parallel: false, kwargs: test_settings)
  endforeach
endif

executable('moving_frames', 'moving_frames.c', dependencies: test_support)
executable('stalls', 'stalls.c', dependencies: test_support)
