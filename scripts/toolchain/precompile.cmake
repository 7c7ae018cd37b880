# Compiles precompiled.hpp once for all checkouts. CMake's own precompiled headers hold the build folder's path, so ccache
# could not share any object that uses one.
function(precompile_headers target)
  set(header ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/precompiled.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  get_directory_property(options COMPILE_OPTIONS)
  list(FILTER options EXCLUDE REGEX "^-ffile-prefix-map")
  string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
  separate_arguments(build_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")
  set(command
    ${CMAKE_CXX_COMPILER} ${build_flags} ${options} -std=gnu++${CMAKE_CXX_STANDARD} -isystem ${OpenCV_INCLUDE_DIRS}
    -ffile-prefix-map=${OpenCV_INSTALL_PATH}/= -fpch-instantiate-templates -Xclang -fno-pch-timestamp)

  file(READ ${header} text)
  string(SHA256 key "${command};${text}")
  string(SUBSTRING ${key} 0 10 key)
  set(folder $ENV{CHESSLENS_CACHE}/precompiled-${key})
  file(LOCK ${folder} DIRECTORY GUARD FUNCTION)
  if(NOT EXISTS ${folder}/headers.pch)
    file(WRITE ${folder}/precompiled.hpp "${text}")
    execute_process(
      COMMAND ${command} -x c++-header -c precompiled.hpp -o headers.pch
      WORKING_DIRECTORY ${folder}
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
  target_compile_options(${target} PUBLIC "SHELL:-Xclang -include-pch -Xclang \"${folder}/headers.pch\"")
endfunction()
