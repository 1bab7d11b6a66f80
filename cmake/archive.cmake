# What only the archives hold: the libraries, plugins and fonts that a .deb leaves to its dependencies.
# `cmake --install` skips these components. The programs' dependency sets are filled in install.cmake.

# The C library and its loader must be the host's own.
set(glibc "^ld-linux" "^lib(anl|c|dl|m|mvec|pthread|resolv|rt|util)\\.so")

install(RUNTIME_DEPENDENCY_SET cli DESTINATION lib COMPONENT cli_libraries EXCLUDE_FROM_ALL
  PRE_EXCLUDE_REGEXES ${glibc})

if(NOT TARGET cascade-gui)
  return()
endif()
set(gui_only COMPONENT gui_libraries EXCLUDE_FROM_ALL)

# The window draws without OpenGL. No plugin for it is taken, so the host's graphics drivers are never
# loaded, and cannot clash with our copies of the libraries that they use.
foreach(plugin platforms/libqxcb platforms/libqoffscreen imageformats/libqjpeg
               platforminputcontexts/libcomposeplatforminputcontextplugin)
  cmake_path(GET plugin PARENT_PATH kind)
  cmake_path(GET plugin FILENAME name)
  # Debian's Qt does not declare its plugins as targets.
  add_library(${name} MODULE IMPORTED)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.so)
  install(IMPORTED_RUNTIME_ARTIFACTS ${name} RUNTIME_DEPENDENCY_SET gui
    LIBRARY DESTINATION lib/plugins/${kind} ${gui_only})
endforeach()
install(RUNTIME_DEPENDENCY_SET gui DESTINATION lib ${gui_only} PRE_EXCLUDE_REGEXES ${glibc})
install(FILES resources/archive/qt.conf DESTINATION ${CMAKE_INSTALL_BINDIR} ${gui_only})

set(fonts DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf DejaVuSansMono-Bold.ttf)
list(TRANSFORM fonts PREPEND /usr/share/fonts/truetype/dejavu/)
install(FILES resources/archive/fonts.conf ${fonts} DESTINATION ${data}/cascade/fonts ${gui_only})
