cmake_minimum_required(VERSION 3.20)
project(oddgrid LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(ODDGRID_SANITIZE "Build natively under ASan and UBSan" ON)
option(ODDGRID_FUZZ "Build the libFuzzer targets in place of the tests; needs clang" OFF)
set(ODDGRID_BOOST_INCLUDE "" CACHE PATH "The folder that holds boost/multiprecision")

add_compile_options(-Wall -Wextra -Werror)
add_compile_definitions(BOOST_MP_STANDALONE)
include_directories(wasm)
include_directories(SYSTEM ${ODDGRID_BOOST_INCLUDE})

if(EMSCRIPTEN)
  # Small code starts sooner. Only the kernels, where the time goes, are built for speed.
  add_compile_options(-Oz -flto -msimd128 -fno-exceptions -fno-rtti)
  add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  file(GLOB_RECURSE kernels CONFIGURE_DEPENDS wasm/*_kernel.cpp)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto"
                                                    SKIP_PRECOMPILE_HEADERS ON)
elseif(ODDGRID_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

if(ODDGRID_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Boost turns off this false warning by a pragma, which GCC forgets in a precompiled header.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-maybe-uninitialized)
endif()

# Parsing Boost and GoogleTest is about half of a build. `first` does it for all the rest.
function(precompile target first)
  if(target STREQUAL first)
    target_precompile_headers(${target} PRIVATE ${ARGN})
  else()
    target_precompile_headers(${target} REUSE_FROM ${first})
  endif()
endfunction()

foreach(layer base formats xorlife mines)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS wasm/${layer}/*.cpp)
  add_library(${layer} STATIC ${sources})
  if(NOT layer STREQUAL base)
    target_link_libraries(${layer} PUBLIC base)
  endif()

  precompile(${layer} base wasm/base/bigint/big.hpp)

  file(GLOB tests CONFIGURE_DEPENDS tests/core/${layer}/*.cpp)
  if(tests AND NOT EMSCRIPTEN AND NOT ODDGRID_FUZZ)
    enable_testing()
    find_package(GTest REQUIRED)
    add_executable(${layer}_test ${tests})
    target_include_directories(${layer}_test PRIVATE tests/core)
    target_link_libraries(${layer}_test PRIVATE ${layer} GTest::gtest_main)
    precompile(${layer}_test base_test <boost/multiprecision/cpp_int.hpp> <gtest/gtest.h>)
    add_test(NAME ${layer} COMMAND ${layer}_test)
  endif()
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
elseif(ODDGRID_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
