# What every target of ours is compiled with, and how it finds its sources.

add_library(cascade_options INTERFACE)
target_include_directories(cascade_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(cascade_options INTERFACE CASCADE_VERSION="${PROJECT_VERSION}")
if(MSVC)
  target_compile_options(cascade_options INTERFACE /W3 /utf-8 /fp:strict /we4062)
else()
  # Dart never fuses a multiply with an add, so neither may we.
  target_compile_options(cascade_options INTERFACE -ffp-contract=off
    -Wall -Wextra -Wpedantic -Wshadow -Werror=switch -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage -Wno-restrict -Wno-maybe-uninitialized>
    $<$<BOOL:${CASCADE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # Clang and GCC mangle one of fmt 9's templates differently, so Debian's library does not link.
  target_compile_definitions(cascade_options INTERFACE FMT_HEADER_ONLY)
endif()
# Position-independent code may otherwise not inline its own functions.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # GCC clears and copies an event with `rep`, which takes longer to start than the work does.
  target_compile_options(cascade_options INTERFACE $<$<CONFIG:Release>:-mstringop-strategy=libcall>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # At -O3, GCC 12 sees an overflow in "literal" + std::string (bug 105329), and 14 in a vector's insert.
  target_compile_options(cascade_options INTERFACE $<$<CONFIG:Release>:-Wno-stringop-overflow -Wno-array-bounds>)
endif()
if(CASCADE_SANITIZE)
  target_compile_options(cascade_options INTERFACE
    -fsanitize=${CASCADE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_link_options(cascade_options INTERFACE -fsanitize=${CASCADE_SANITIZE})
endif()
if(CASCADE_FUZZ)
  target_compile_options(cascade_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

# Adds the sources in and below the given folders. Each folder is compiled as one unit, which keeps
# many small files cheap to build; so file-local names must be unique within a folder.
function(cascade_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    foreach(file IN LISTS files)
      cmake_path(GET file PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${parent} group)
      set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${files})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CASCADE_UNITY} UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PUBLIC cascade_options)
endfunction()

# Compiles these folders, and those below them, as one unit in place of one each. A unit costs seconds
# before its first line, to the compiler and again to clang-tidy, and most folders are small.
function(cascade_one_unit first)
  string(MAKE_C_IDENTIFIER "joined_${first}" group)
  foreach(folder IN LISTS ARGV)
    file(GLOB_RECURSE files ${folder}/*.cpp)
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Parsing the libraries' headers is most of a small unit's work. `header` is in cmake/precompiled.
function(cascade_precompile target header)
  target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled/${header}.h)
endfunction()

# A precompiled header is good only under the options that it was compiled with.
function(cascade_share_precompiled target owner)
  target_precompile_headers(${target} REUSE_FROM ${owner})
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${owner},COMPILE_OPTIONS>)
endfunction()
