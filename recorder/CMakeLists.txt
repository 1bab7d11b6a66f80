add_library(cascade_recorder STATIC)
cascade_sources(cascade_recorder ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cascade_recorder
  PUBLIC cascade_model Qt6::Core
  PRIVATE simdjson::simdjson Threads::Threads)
qt_add_resources(cascade_recorder demo_rules PREFIX /cascade BASE ../resources
  FILES ../resources/demo-rules.json)
