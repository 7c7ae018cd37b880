file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
# doctest shares its prefix with native headers, which have to lose to Emscripten's own.
target_compile_options(core_tests PRIVATE -O1 -idirafter${DOCTEST_PREFIX}/include)
target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_COLORS_NONE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(core_tests PRIVATE chesslens_core)
target_link_options(core_tests PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
