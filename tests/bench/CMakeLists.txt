# The program that tools/bench runs. Built with the tests, so that it keeps compiling, or on request.
if(CASCADE_GUI)
  add_executable(window_bench)
  cascade_sources(window_bench window)
  cascade_share_precompiled(window_bench cascade_widgets)
  target_link_libraries(window_bench PUBLIC cascade_widgets)
endif()
