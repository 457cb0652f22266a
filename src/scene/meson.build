libraries += dependency('cglm', include_type: 'system').partial_dependency(compile_args: true, includes: true)
