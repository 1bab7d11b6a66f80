add_library(cascade_model STATIC)
cascade_sources(cascade_model ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cascade_model PUBLIC fmt::fmt tl::expected)
