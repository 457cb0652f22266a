effects_rig = static_library('effects_rig', 'rig.c', dependencies: [effects, test_support])

foreach name : ['built_in', 'command', 'isf', 'mistakes', 'runner', 'spec', 'stack', 'stack_file']
  program = executable('test_' + name, 'test_' + name + '.c', link_with: effects_rig,
                       dependencies: [effects, test_support])
  test(name, program, suite: 'effects', kwargs: test_settings)
endforeach

if get_option('fuzzers')
  foreach name : ['effect', 'expression', 'spec', 'stack_file']
    executable('fuzz_' + name, 'fuzz_' + name + '.c', include_directories: '..', dependencies: effects,
               link_args: '-fsanitize=fuzzer')
  endforeach
endif
