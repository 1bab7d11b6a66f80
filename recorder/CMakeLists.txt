find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(storage REQUIRED IMPORTED_TARGET capnp libzstd libxxhash)
find_program(CAPNP_COMPILER capnp REQUIRED)

add_library(cascade_recorder STATIC)
cascade_sources(cascade_recorder ${CMAKE_CURRENT_SOURCE_DIR})
cascade_one_unit(files input output)
cascade_one_unit(game live)
cascade_precompile(cascade_recorder core)
target_link_libraries(cascade_recorder
  PUBLIC cascade_model Qt6::Core Qt6::Network
  PRIVATE simdjson::simdjson Threads::Threads PkgConfig::storage ZLIB::ZLIB)

# Cap'n Proto's own CMake package needs OpenSSL and a C compiler, neither of which we use.
set(schema ${CMAKE_CURRENT_BINARY_DIR}/schema)
file(MAKE_DIRECTORY ${schema})
add_custom_command(OUTPUT ${schema}/replay.capnp.c++ ${schema}/replay.capnp.h
  COMMAND ${CAPNP_COMPILER} compile -oc++:${schema} replay.capnp
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/replay
  DEPENDS replay/replay.capnp VERBATIM)
target_sources(cascade_recorder PRIVATE ${schema}/replay.capnp.c++ ${schema}/replay.capnp.h)
target_include_directories(cascade_recorder SYSTEM PRIVATE ${schema})
