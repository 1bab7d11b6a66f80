# The programs that tools/bench runs. Built with the tests, so that they keep compiling, or on request.
add_executable(resolver_bench)
cascade_sources(resolver_bench resolver)
target_link_libraries(resolver_bench PUBLIC cascade_tasks)

if(CASCADE_GUI)
  add_executable(window_bench)
  cascade_sources(window_bench window)
  cascade_share_precompiled(window_bench cascade_widgets)
  target_link_libraries(window_bench PUBLIC cascade_widgets)
endif()
