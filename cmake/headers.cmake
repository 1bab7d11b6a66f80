# Two libraries that are only headers. Debian has them, but conda-forge and Homebrew do not, so they are
# cloned if the compiler lacks them. Offline, FETCHCONTENT_SOURCE_DIR_RANDOM123 and _MUSTACHE name copies.

include(CheckIncludeFileCXX)
include(FetchContent)

# Makes the target `name`, which gives `header`. In the repository, that header's folder is `folder`.
function(cascade_header_library name header repository commit folder)
  add_library(${name} INTERFACE)
  # Not find_path: it would hand the system's /usr/include to a compiler that has a C library of its own.
  check_include_file_cxx(${header} CASCADE_HAS_${name})
  if(CASCADE_HAS_${name})
    return()
  endif()
  # No such subfolder exists, which keeps the library's own tests out of our build.
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${commit} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  cmake_path(GET header PARENT_PATH included_as)
  set(include ${PROJECT_BINARY_DIR}/headers/${name})
  file(MAKE_DIRECTORY ${include})
  file(CREATE_LINK ${${name}_SOURCE_DIR}/${folder} ${include}/${included_as} SYMBOLIC)
  target_include_directories(${name} SYSTEM INTERFACE ${include})
endfunction()

# The releases 1.14.0 and 4.1, as in Debian.
cascade_header_library(random123 Random123/philox.h
  https://github.com/DEShawResearch/random123.git 726a093cd9a73f3ec3c8d7a70ff10ed8efec8d13 include/Random123)
cascade_header_library(mustache kainjow/mustache.hpp
  https://github.com/kainjow/Mustache.git c66fdd87f01f0b2d1ba704192f27355b77746a5b .)
