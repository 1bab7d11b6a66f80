# The .deb: `cascade` with the window, or `cascade-cli` without it. archive_options.cmake has the archives.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Cascade project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
  "Cascade replays the scoring of a blackjack roguelike's recorded hands, and says
whether the golden, the test harness or the UI is wrong, at which event, and why.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(TARGET cascade-gui)
  set(CPACK_PACKAGE_NAME cascade)
  # Qt loads these at run time, so the linker's list lacks them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS cascade-cli)
else()
  set(CPACK_PACKAGE_NAME cascade-cli)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS cascade)
endif()
set(CPACK_CASCADE_PROCESSOR ${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/archive_options.cmake)
include(CPack)
