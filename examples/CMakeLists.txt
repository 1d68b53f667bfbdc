# Builds against an installed Samotnik: cmake -S examples -B build/examples
cmake_minimum_required(VERSION 3.21)
project(samotnik_examples LANGUAGES C)

find_package(samotnik 0.1 REQUIRED)
foreach(family slide peg rook)
  add_executable(${family} ${family}.c)
  target_link_libraries(${family} PRIVATE samotnik::samotnik)
endforeach()
