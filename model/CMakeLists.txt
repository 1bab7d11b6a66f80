add_library(cascade_model STATIC)
cascade_sources(cascade_model ${CMAKE_CURRENT_SOURCE_DIR})
# Every hand goes through these, which inline each other.
cascade_one_unit(scoring hand rules laws compare reference profile verdict words)
target_link_libraries(cascade_model PUBLIC fmt::fmt tl::expected PRIVATE random123)
cascade_precompile(cascade_model standard)
