file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(core ${binding_sources})
target_link_libraries(core PRIVATE chesslens_core embind)
# The package hands the binary to the glue, so one glue serves every platform and needs none of Node's modules.
target_link_options(core PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile --emit-tsd core.d.ts)
