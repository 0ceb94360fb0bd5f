# One build for colcon and, through setup.py (which sets SKBUILD), for pip and uv.
cmake_minimum_required(VERSION 3.20)
include(cmake/distro.cmake)
project(avatar C CXX)

include(cmake/page.cmake)
include(cmake/ros_wheels.cmake)
include(cmake/unity.cmake)
if(SKBUILD)
  use_ros_wheels()
endif()

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)

file(GLOB_RECURSE interfaces CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/interfaces"
  interfaces/*.msg interfaces/*.srv interfaces/*.action)
list(TRANSFORM interfaces PREPEND "${PROJECT_SOURCE_DIR}/interfaces:")
rosidl_generate_interfaces(avatar ${interfaces} DEPENDENCIES builtin_interfaces geometry_msgs)
drop_missing_include_directories()
build_type_supports_in_unity()

install(DIRECTORY config examples languages launch DESTINATION share/avatar PATTERN __pycache__ EXCLUDE)

option(BUNDLE_PAGE "Bundle and install the stage's page" ON)
if(BUNDLE_PAGE)
  bundle_page()
endif()

if(NOT SKBUILD)  # a wheel gets these from setuptools
  file(GLOB packages RELATIVE "${PROJECT_SOURCE_DIR}/src" src/*/__init__.py)
  foreach(package IN LISTS packages)
    get_filename_component(package "${package}" DIRECTORY)
    install(DIRECTORY "src/${package}" DESTINATION "${PYTHON_INSTALL_DIR}" PATTERN __pycache__ EXCLUDE)
  endforeach()
  execute_process(COMMAND "${Python3_EXECUTABLE}" -c "import pydantic, transforms3d" RESULT_VARIABLE lacking ERROR_QUIET)
  if(lacking)
    message(WARNING "${Python3_EXECUTABLE} lacks avatar's libraries. To run the robot, set AVATAR_PYTHON to the Python "
      "of a virtual environment that has them. See docs/guides/install.md.")
  endif()
  configure_file(cmake/avatar.in avatar_command/avatar @ONLY)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/avatar_command/avatar" DESTINATION bin)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/avatar_command/avatar" DESTINATION lib/avatar)
endif()

if(BUILD_TESTING)  # the launch files' tests; scripts/test runs all the others
  find_package(ament_cmake_pytest REQUIRED)
  ament_add_pytest_test(launch_files test/launch_files TIMEOUT 600 WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
