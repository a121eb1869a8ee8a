# A module of its own, with no glue and no imports.
add_executable(unpacker lzma.cpp)
set_target_properties(unpacker PROPERTIES SUFFIX .wasm)
target_link_options(unpacker PRIVATE
  -Oz --no-entry -sEXPORTED_FUNCTIONS=_unpack -sPURE_WASI
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=0 -sSTACK_SIZE=32KB -Wno-version-check)
