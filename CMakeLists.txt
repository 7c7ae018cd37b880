cmake_minimum_required(VERSION 3.25)
project(chesslens CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)
endif()

find_package(OpenCV REQUIRED COMPONENTS core imgproc ml)
include(scripts/toolchain/ccache.cmake)
if(EMSCRIPTEN)
  # Failed assertions name their source file, which would put the builder's own folders into the module.
  # ccache hands the compiler relative paths.
  file(RELATIVE_PATH relative_source_dir ${CMAKE_BINARY_DIR} ${CMAKE_SOURCE_DIR})
  add_compile_options(
    -ffile-prefix-map=${CMAKE_SOURCE_DIR}/= -ffile-prefix-map=${relative_source_dir}=
    -ffile-prefix-map=${OpenCV_INSTALL_PATH}/=)
  include(scripts/toolchain/precompile.cmake)
endif()
if(EMSCRIPTEN)
  add_subdirectory(core)
  precompile_headers(chesslens_core)
  add_subdirectory(wasm)
  add_subdirectory(tests/core)
  add_subdirectory(tests/fuzz)
elseif(CHESSLENS_FUZZ)
  add_subdirectory(core)
  add_subdirectory(tests/fuzz)
else()
  add_subdirectory(models)
endif()
