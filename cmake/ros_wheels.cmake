# What it takes to build against ROS 2 from PyPI.

# Finds the wheels in the isolated build environment, and puts the generated Python package into site-packages.
macro(use_ros_wheels)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  execute_process(
    COMMAND "${Python3_EXECUTABLE}" -c "import ament_package, pathlib; print(pathlib.Path(ament_package.__file__).parents[4])"
    OUTPUT_VARIABLE ros_prefix OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(ENV{AMENT_PREFIX_PATH} "${ros_prefix}")
  list(PREPEND CMAKE_PREFIX_PATH "${ros_prefix}")
  set(PYTHON_INSTALL_DIR platlib CACHE INTERNAL "")  # setup.py knows this name
  set(BUILD_TESTING OFF CACHE BOOL "")
endmacro()

# The wheels' imported targets name the Python and NumPy include folders of the machine that built them.
# CMake refuses a folder that does not exist, and the generator adds the real ones by itself.
function(drop_missing_include_directories)
  get_directory_property(targets IMPORTED_TARGETS)
  list(FILTER targets INCLUDE REGEX "__rosidl_generator_py$")
  foreach(target IN LISTS targets)
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    if(folders)
      list(FILTER folders EXCLUDE REGEX "^/opt/python/")
      set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")
    endif()
  endforeach()
endfunction()
