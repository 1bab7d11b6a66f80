find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

add_library(cascade_tasks STATIC)
cascade_sources(cascade_tasks tasks)
cascade_precompile(cascade_tasks core)
target_include_directories(cascade_tasks SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(cascade_tasks PUBLIC cascade_recorder PRIVATE Threads::Threads)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(cascade_tasks built_in PREFIX /cascade BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/demo-rules.json ${templates})

add_executable(cascade)
cascade_sources(cascade cli)
cascade_precompile(cascade core)
target_link_libraries(cascade PUBLIC cascade_tasks CLI11::CLI11)

if(NOT CASCADE_GUI)
  return()
endif()

add_library(cascade_session STATIC)
cascade_sources(cascade_session session)
cascade_precompile(cascade_session core)
target_link_libraries(cascade_session PUBLIC cascade_tasks)

add_library(cascade_itemmodels STATIC)
cascade_sources(cascade_itemmodels itemmodels)
target_precompile_headers(cascade_itemmodels REUSE_FROM cascade_session)
target_link_libraries(cascade_itemmodels PUBLIC cascade_session)

# Features register themselves and nothing refers to them, so a static library would lose them.
add_library(cascade_widgets OBJECT)
cascade_sources(cascade_widgets widgets)
cascade_precompile(cascade_widgets widgets)
target_link_libraries(cascade_widgets PUBLIC cascade_itemmodels Qt6::Widgets Qt6::Charts Qt6::Network)

file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/replays/samples/*)
if(samples)
  qt_add_resources(cascade_session samples PREFIX /cascade BASE ${PROJECT_SOURCE_DIR}/replays FILES ${samples})
endif()

qt_add_resources(cascade_session icons PREFIX /cascade BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/icons/cascade.png)

add_executable(cascade-gui)
cascade_sources(cascade-gui gui)
target_link_libraries(cascade-gui PUBLIC cascade_widgets CLI11::CLI11)

set_target_properties(cascade_session cascade_itemmodels cascade_widgets
  PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
