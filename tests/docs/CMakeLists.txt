find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME docs/manual_test COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/manual_test.py
  $<TARGET_FILE:cascade> ${PROJECT_SOURCE_DIR}/replays/samples)
set_tests_properties(docs/manual_test PROPERTIES TIMEOUT 300)
