libraries += dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
