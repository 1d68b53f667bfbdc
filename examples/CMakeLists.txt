# Builds against an installed Samotnik: cmake -S examples -B build/examples
cmake_minimum_required(VERSION 3.21)
project(samotnik_examples LANGUAGES C)

find_package(samotnik 0.2 REQUIRED)
foreach(example ask slide peg rook)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE samotnik::samotnik)
endforeach()
