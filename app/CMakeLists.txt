# The time goes in model/ and recorder/, so optimising these layers hard would only slow the build.
if(NOT MSVC)
  add_compile_options($<$<CONFIG:Release>:-O1>)
endif()

add_library(cascade_tasks STATIC)
cascade_sources(cascade_tasks tasks)
cascade_one_unit(tasks/goldens tasks/balance tasks/summary)
cascade_one_unit(tasks/pipeline tasks/options tasks/check tasks/frames tasks/watch)
# The one file that includes CLI11, which is slow to compile and so should seldom have to be.
set_source_files_properties(tasks/options/arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
cascade_precompile(cascade_tasks core)
target_link_libraries(cascade_tasks PUBLIC cascade_recorder PRIVATE CLI11::CLI11 mustache Threads::Threads)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(cascade_tasks built_in PREFIX /cascade BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/demo-rules.json ${templates})

add_executable(cascade)
cascade_sources(cascade cli)
cascade_one_unit(cli)
cascade_share_precompiled(cascade cascade_tasks)
target_link_libraries(cascade PUBLIC cascade_tasks)

if(NOT CASCADE_GUI)
  return()
endif()

add_library(cascade_session STATIC)
cascade_sources(cascade_session session)
cascade_one_unit(session)
cascade_share_precompiled(cascade_session cascade_tasks)
target_link_libraries(cascade_session PUBLIC cascade_tasks)

add_library(cascade_itemmodels STATIC)
cascade_sources(cascade_itemmodels itemmodels)
cascade_one_unit(itemmodels)
cascade_share_precompiled(cascade_itemmodels cascade_tasks)
target_link_libraries(cascade_itemmodels PUBLIC cascade_session)

# Features register themselves and nothing refers to them, so a static library would lose them.
add_library(cascade_widgets OBJECT)
cascade_sources(cascade_widgets widgets)
cascade_one_unit(widgets/shell widgets/look widgets/files widgets/record widgets/hands widgets/help)
cascade_one_unit(widgets/timeline widgets/playback widgets/filmstrip widgets/charts widgets/triage)
cascade_one_unit(widgets/table widgets/what_if widgets/why widgets/run_strip)
cascade_one_unit(widgets/runs widgets/changes widgets/send)
cascade_precompile(cascade_widgets widgets)
target_link_libraries(cascade_widgets PUBLIC cascade_itemmodels Qt6::Widgets Qt6::Charts Qt6::Network)

file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/replays/samples/*)
if(samples)
  qt_add_resources(cascade_session samples PREFIX /cascade BASE ${PROJECT_SOURCE_DIR}/replays FILES ${samples})
endif()

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(cascade_session manual PREFIX /cascade BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

qt_add_resources(cascade_session icons PREFIX /cascade BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/icons/cascade.png)

add_executable(cascade-gui)
cascade_sources(cascade-gui gui)
cascade_share_precompiled(cascade-gui cascade_widgets)
target_link_libraries(cascade-gui PUBLIC cascade_widgets)
if(APPLE)
  include(${PROJECT_SOURCE_DIR}/cmake/mac_bundle.cmake)
endif()

set_target_properties(cascade_session cascade_itemmodels cascade_widgets
  PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
