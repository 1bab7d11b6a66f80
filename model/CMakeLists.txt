find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

add_library(cascade_model STATIC)
cascade_sources(cascade_model ${CMAKE_CURRENT_SOURCE_DIR})
# Every hand goes through these, which inline each other.
cascade_one_unit(scoring hand rules laws compare reference profile verdict words)
target_include_directories(cascade_model SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
target_link_libraries(cascade_model PUBLIC fmt::fmt tl::expected)
cascade_precompile(cascade_model standard)
