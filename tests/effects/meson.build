suites += {
  'folder': 'effects',
  'names': ['built_in', 'command', 'effect_pictures', 'isf', 'mistakes', 'portable', 'runner', 'shaders', 'spec',
            'stack', 'stack_file'],
  'helpers': static_library('effects_rig', 'rig.c', dependencies: test_support),
}
fuzzers += ['effects/fuzz_effect', 'effects/fuzz_expression', 'effects/fuzz_spec', 'effects/fuzz_stack_file']
