# The window as Cascade.app. Its libraries stay where they were at the build.

set_target_properties(cascade-gui PROPERTIES
  OUTPUT_NAME Cascade
  MACOSX_BUNDLE ON
  MACOSX_BUNDLE_BUNDLE_NAME Cascade
  MACOSX_BUNDLE_GUI_IDENTIFIER org.cascade.cascade-gui
  MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
  MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})

# `./dev run` and the manual start the window as cascade-gui.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK Cascade.app/Contents/MacOS/Cascade ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cascade-gui SYMBOLIC)
