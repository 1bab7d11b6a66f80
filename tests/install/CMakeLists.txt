add_test(NAME install/install_test
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
