# One program holds every fuzzer. Without CASCADE_FUZZ it only replays the seeds, as a test.
add_executable(cascade_fuzz)
cascade_sources(cascade_fuzz ${CMAKE_CURRENT_SOURCE_DIR})
cascade_share_precompiled(cascade_fuzz cascade_tasks)
set_target_properties(cascade_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(cascade_fuzz PUBLIC cascade_tasks)

if(CASCADE_FUZZ)
  target_compile_definitions(cascade_fuzz PRIVATE CASCADE_LIBFUZZER)
  target_link_options(cascade_fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()

file(GLOB folders CONFIGURE_DEPENDS seeds/*)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  add_test(NAME fuzz/${name}_seeds COMMAND cascade_fuzz ${folder})
  set_tests_properties(fuzz/${name}_seeds PROPERTIES ENVIRONMENT CASCADE_FUZZER=${name})
endforeach()
