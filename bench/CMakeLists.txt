file(GLOB BENCH_SOURCES CONFIGURE_DEPENDS *.c)
add_executable(samotnik-bench ${BENCH_SOURCES})
target_link_libraries(samotnik-bench PRIVATE samotnik_objects samotnik_process)
