# What `cmake --install` and the packages put where. The components are for the archives to choose from.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# The programs look for these in ../share/cascade, so a build folder has them there too.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cascade)
foreach(folder replays/samples recorder/dart)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/cascade/${name} SYMBOLIC)
endforeach()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME manual)
install(DIRECTORY docs DESTINATION ${data}/doc/cascade)
install(FILES README.md DESTINATION ${data}/doc/cascade OPTIONAL)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
# Libraries from outside the system's folders, as conda's are, must still be found.
set_target_properties(cascade PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS cascade RUNTIME_DEPENDENCY_SET cli)
install(DIRECTORY replays/samples replays/batch DESTINATION ${data}/cascade)
install(DIRECTORY resources/ DESTINATION ${data}/cascade
  FILES_MATCHING PATTERN *.json PATTERN icons EXCLUDE PATTERN desktop EXCLUDE PATTERN archive EXCLUDE)
install(DIRECTORY recorder/dart DESTINATION ${data}/cascade
  PATTERN .* EXCLUDE PATTERN pubspec.lock EXCLUDE PATTERN build EXCLUDE PATTERN *.exe EXCLUDE)

# Installs what `cascade ARGN` prints.
function(cascade_install_output file destination)
  set(output ${PROJECT_BINARY_DIR}/generated/${file})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
  list(JOIN ARGN " " arguments)
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:cascade>\" ${arguments}
    OUTPUT_FILE \"${output}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${output} DESTINATION ${destination})
endfunction()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  cascade_install_output(cascade.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
  cascade_install_output(cascade ${data}/bash-completion/completions completion bash)
  cascade_install_output(_cascade ${data}/zsh/vendor-completions completion zsh)
endif()

if(TARGET cascade-gui)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME gui)
  set_target_properties(cascade-gui PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS cascade-gui RUNTIME_DEPENDENCY_SET gui BUNDLE DESTINATION ${CMAKE_INSTALL_BINDIR})
  if(APPLE)
    install(PROGRAMS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cascade-gui TYPE BIN)
  elseif(UNIX)
    install(FILES resources/desktop/cascade.desktop DESTINATION ${data}/applications)
    install(FILES resources/desktop/cascade.xml DESTINATION ${data}/mime/packages)
    install(FILES resources/desktop/cascade-gui.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES resources/icons/cascade.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  endif()
endif()
