# The library and the checker as WebAssembly, for js/. There are no threads and no files.
cmake_minimum_required(VERSION 3.21)
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
project(engine LANGUAGES C)

option(SAMOTNIK_WERROR "Treat warnings as errors" OFF)
set(MINI_GMP /usr/share/gnulib/lib CACHE PATH "The folder with mini-gmp.c")
find_file(XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include REQUIRED)

set(ROOT ${PROJECT_SOURCE_DIR}/../..)
file(STRINGS ${ROOT}/CMakeLists.txt PROJECT_LINE REGEX "^project")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" VERSION "${PROJECT_LINE}")

# Copies, since the folders of the originals hold headers for another system.
configure_file(${XXHASH_HEADER} borrowed/xxhash.h COPYONLY)
configure_file(${MINI_GMP}/mini-gmp.h borrowed/gmp.h COPYONLY)
configure_file(${MINI_GMP}/mini-gmp.h borrowed/mini-gmp.h COPYONLY)
configure_file(${MINI_GMP}/mini-gmp.c borrowed/mini-gmp.c COPYONLY)
add_library(mini_gmp OBJECT ${PROJECT_BINARY_DIR}/borrowed/mini-gmp.c)

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS ${ROOT}/src/base/*.c ${ROOT}/src/slide/*.c
     ${ROOT}/src/peg/*.c ${ROOT}/src/rook/*.c ${ROOT}/src/rings/*.c ${ROOT}/src/ask/*.c
     ${ROOT}/src/verify/*.c ${ROOT}/checker/*.c)
add_executable(engine main.c host.c jansson/jansson.c ${ROOT}/src/host/pages.c
               ${ROOT}/src/families.c ${SOURCES})
set_target_properties(engine PROPERTIES SUFFIX .wasm C_STANDARD 11 C_EXTENSIONS OFF)
target_include_directories(engine PRIVATE ${ROOT}/include ${ROOT}/src ${ROOT}/apps ${ROOT} jansson)
target_include_directories(engine SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/borrowed)
target_compile_definitions(engine PRIVATE _GNU_SOURCE SAMOTNIK_VERSION="${VERSION}")
# errno is thread-local, and clang 14 has no other model for that here.
target_compile_options(engine PRIVATE -O2 -mbulk-memory -msimd128 -ftls-model=local-exec -Wall -Wextra
                       -Wno-missing-field-initializers $<$<BOOL:${SAMOTNIK_WERROR}>:-Werror>)
target_link_libraries(engine PRIVATE mini_gmp)
# With the stack first, its overflow traps rather than spoil the data.
target_link_options(engine PRIVATE -mexec-model=reactor
                    LINKER:--strip-all,--stack-first,-z,stack-size=4194304)
