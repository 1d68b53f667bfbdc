cmake_minimum_required(VERSION 3.21)
project(samotnik VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "Solves, counts and proves sliding tiles, Twisting Rings, peg solitaire and rook placements")

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(SAMOTNIK_WERROR "Treat warnings as errors" OFF)
option(SAMOTNIK_FUZZ "Build the libFuzzer target; needs clang" OFF)
set(SAMOTNIK_SANITIZE "" CACHE STRING "Sanitizers to build with, as address,undefined")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wvla
                    $<$<BOOL:${SAMOTNIK_WERROR}>:-Werror>)
if(SAMOTNIK_SANITIZE)
  add_compile_definitions(SAMOTNIK_SANITIZED)
  add_compile_options(-fsanitize=${SAMOTNIK_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${SAMOTNIK_SANITIZE})
endif()
if(SAMOTNIK_FUZZ)
  # The depth of the stack varies with its address, which would make a seeded run unrepeatable.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth)
endif()

find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(XXHASH REQUIRED libxxhash)
set(LIBRARY_DEPENDENCIES PkgConfig::GMP Threads::Threads Iconv::Iconv m)

# The library. The command and the tests link its objects; scripts/check-layers says who may use what.
file(GLOB_RECURSE LIBRARY_SOURCES CONFIGURE_DEPENDS
     src/host/*.c src/base/*.c src/ask/*.c src/slide/*.c src/peg/*.c src/rook/*.c src/rings/*.c)
add_library(samotnik_objects OBJECT ${LIBRARY_SOURCES} src/families.c)
target_include_directories(samotnik_objects PUBLIC include src)
target_include_directories(samotnik_objects SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
target_compile_definitions(samotnik_objects PRIVATE SAMOTNIK_VERSION="${PROJECT_VERSION}")
target_link_libraries(samotnik_objects PUBLIC ${LIBRARY_DEPENDENCIES})

file(GLOB CHECKER_SOURCES CONFIGURE_DEPENDS checker/*.c)
add_library(samotnik_checker STATIC ${CHECKER_SOURCES})
target_include_directories(samotnik_checker PUBLIC .)
target_link_libraries(samotnik_checker PUBLIC PkgConfig::JANSSON)

# What front ends share beside the library.
file(GLOB_RECURSE FRONT_SOURCES CONFIGURE_DEPENDS src/render/*.c src/verify/*.c)
add_library(samotnik_front STATIC ${FRONT_SOURCES})
target_link_libraries(samotnik_front PUBLIC samotnik_objects samotnik_checker)

# pip builds the Python package, and nothing else; see pyproject.toml.
if(SKBUILD)
  add_subdirectory(apps/python)
  return()
endif()

add_library(samotnik_shared SHARED $<TARGET_OBJECTS:samotnik_objects>)
set_target_properties(samotnik_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# Visibility means nothing in an archive, so the objects are joined and their hidden names made
# local. Otherwise a name such as text_add could collide with one of the user's.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  add_custom_command(OUTPUT samotnik.o
    COMMAND ${CMAKE_LINKER} -r -o samotnik.o $<TARGET_OBJECTS:samotnik_objects>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden samotnik.o
    DEPENDS samotnik_objects $<TARGET_OBJECTS:samotnik_objects>
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(samotnik_static STATIC ${PROJECT_BINARY_DIR}/samotnik.o)
else()
  add_library(samotnik_static STATIC $<TARGET_OBJECTS:samotnik_objects>)
endif()

foreach(library samotnik_shared samotnik_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME samotnik LINKER_LANGUAGE C)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE ${LIBRARY_DEPENDENCIES})
endforeach()

file(GLOB COMMAND_SOURCES CONFIGURE_DEPENDS src/command/*.c)
add_library(samotnik_command STATIC ${COMMAND_SOURCES})
target_link_libraries(samotnik_command PUBLIC samotnik_front)

add_library(samotnik_terminal STATIC apps/cli/terminal.c)
target_include_directories(samotnik_terminal PUBLIC apps)
target_link_libraries(samotnik_terminal PUBLIC samotnik_command)

add_executable(samotnik apps/cli/main.c)
target_link_libraries(samotnik PRIVATE samotnik_objects samotnik_terminal)
add_custom_target(products DEPENDS samotnik samotnik_static samotnik_shared)

# Learns the sliding network's weights. Fused arithmetic would make them differ between machines.
add_library(samotnik_trainer STATIC EXCLUDE_FROM_ALL
            apps/learn/game.c apps/learn/gradient.c apps/learn/trainer.c)
target_include_directories(samotnik_trainer PUBLIC apps)
target_compile_options(samotnik_trainer PRIVATE -ffp-contract=off)
target_link_libraries(samotnik_trainer PUBLIC samotnik_objects)
add_executable(samotnik-learn apps/learn/main.c)
target_link_libraries(samotnik-learn PRIVATE samotnik_objects samotnik_trainer)

pkg_check_modules(OPEN_MPI QUIET IMPORTED_TARGET ompi-c)
if(OPEN_MPI_FOUND AND NOT SAMOTNIK_SANITIZE)
  file(GLOB MPI_SOURCES CONFIGURE_DEPENDS apps/mpi/*.c)
  add_executable(samotnik-mpi ${MPI_SOURCES})
  target_link_libraries(samotnik-mpi PRIVATE samotnik_objects samotnik_terminal PkgConfig::OPEN_MPI)
  add_dependencies(products samotnik-mpi)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
include(packaging/install.cmake)

if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
