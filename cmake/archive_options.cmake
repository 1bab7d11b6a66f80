# CPack reads this for each generator. `cpack -G TGZ` makes the archive of all that was built, and with
# `-D CASCADE_ARCHIVE=cli` that of `cascade` alone.

if(NOT CPACK_GENERATOR STREQUAL TGZ)
  return()
endif()

set(components cli cli_libraries)
if(CASCADE_ARCHIVE STREQUAL cli OR CPACK_PACKAGE_NAME STREQUAL cascade-cli)
  set(CPACK_PACKAGE_NAME cascade-cli)
else()
  list(APPEND components manual gui gui_libraries)
endif()
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${CPACK_PACKAGE_VERSION}-linux-${CPACK_CASCADE_PROCESSOR})

list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
set(CPACK_INSTALL_CMAKE_PROJECTS "")
foreach(component IN LISTS components)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} Cascade ${component} /)
endforeach()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/archive_finish.cmake)
