file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${sources})
precompile(core core <emscripten/bind.h> ../base/bigint/big.hpp)
target_link_libraries(core PRIVATE formats xorlife mines embind)
target_link_options(core PRIVATE
  -Oz -msimd128 -fno-exceptions -fno-rtti
  # The glue is a plain factory that is handed its compiled module: it fetches nothing, and it
  # evaluates no strings, so it runs under a strict content security policy.
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -sTEXTDECODER=2
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=256KB -sSTACK_SIZE=1MB
  --emit-tsd=core.d.ts
  # conda-forge has no build of the very Binaryen that this Emscripten asks for.
  -Wno-version-check)
