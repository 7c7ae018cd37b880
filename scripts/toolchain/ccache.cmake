# Compiles through ccache, whose objects all checkouts share.
if(DEFINED ENV{CHESSLENS_CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER
    $ENV{CHESSLENS_CCACHE}
    cache_dir=$ENV{CHESSLENS_CACHE}/objects
    max_size=1GB
    base_dir=${CMAKE_SOURCE_DIR}
    # A compiler's folder is named after its version.
    compiler_check=string:${CMAKE_CXX_COMPILER}
    # A miss then costs no run of the preprocessor.
    depend_mode=true
    # ccache asks for these two before it caches a file that uses a precompiled header.
    sloppiness=pch_defines,time_macros)
  if(EMSCRIPTEN)
    list(APPEND CMAKE_CXX_COMPILER_LAUNCHER compiler_type=clang)
  endif()
endif()
