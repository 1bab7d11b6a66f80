find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(cascade_test_support STATIC)
cascade_sources(cascade_test_support support)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(cascade_test_support PUBLIC cascade_tasks Qt6::Test rapidcheck)
cascade_precompile(cascade_test_support tests)
target_compile_definitions(cascade_test_support PUBLIC
  CASCADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CASCADE_PROGRAM="$<TARGET_FILE:cascade>")

# One program for each layer, and one CTest entry for each of its *_test.cpp files.
function(cascade_test_layer layer)
  add_executable(${layer}_tests)
  cascade_sources(${layer}_tests ${layer})
  set_target_properties(${layer}_tests PROPERTIES
    AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${layer}_tests PUBLIC cascade_test_support ${ARGN})
  file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  foreach(file IN LISTS suites)
    cmake_path(GET file STEM suite)
    add_test(NAME ${layer}/${suite} COMMAND ${layer}_tests ${suite})
    set_tests_properties(${layer}/${suite} PROPERTIES
      TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIP +: [^ ]*::initTestCase"
      ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
  endforeach()
endfunction()

cascade_test_layer(model)
cascade_test_layer(recorder)
cascade_one_unit(recorder)
cascade_test_layer(cli)
foreach(layer model recorder cli)
  cascade_share_precompiled(${layer}_tests cascade_test_support)
endforeach()
add_dependencies(cli_tests cascade)
if(CASCADE_GUI)
  cascade_test_layer(app cascade_widgets)
  cascade_one_unit(app)
  cascade_share_precompiled(app_tests cascade_widgets)
  target_compile_definitions(app_tests PRIVATE CASCADE_GUI_PROGRAM="$<TARGET_FILE:cascade-gui>")
  add_dependencies(app_tests cascade cascade-gui)
endif()
