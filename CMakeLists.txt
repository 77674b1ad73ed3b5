cmake_minimum_required(VERSION 3.21)
project(paili VERSION 0.2.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)

option(PAILI_TESTS "Build the tests, and the core with them, under ASan and UBSan" OFF)
option(PAILI_FUZZ "With PAILI_TESTS and Clang, also build the libFuzzer targets" OFF)
option(PAILI_COVERAGE "With PAILI_FUZZ, count the lines that run" OFF)

if(PAILI_TESTS OR EMSCRIPTEN)
    add_compile_options(-Wall -Wextra -Werror)
endif()
if(PAILI_TESTS)
    add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(PL_CHECK_INVARIANTS)
endif()
if(PAILI_COVERAGE)
    add_compile_options(-fprofile-instr-generate -fcoverage-mapping)
    add_link_options(-fprofile-instr-generate)
endif()
if(PAILI_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(EMSCRIPTEN)
    # The prefix map keeps the binary the same wherever the checkout is.
    add_compile_options(-flto -mcpu=mvp -DNDEBUG "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
    # Emscripten turns all inlining off at -Oz and -Os, even of one-line accessors.
    add_compile_options(-Oz -finline-functions)
    # What the benchmark shows to be hot is built for speed.
    file(GLOB hot_sources CONFIGURE_DEPENDS
        core/base/wire.c core/mahjong/hand/*.c core/mahjong/score/*.c
        core/*/plays/*.c core/doudizhu/bot/features.c core/doudizhu/bot/network.c
        core/paodekuai/bot/judge.c core/paodekuai/bot/playout.c core/tricks/solver.c
        core/api/cards.c core/api/referee.c wasm/cards.c core/api/*/page.c core/api/*/plays.c core/api/*/*query.c wasm/*/*.c)
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -Os)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.c)
add_library(paili_objects OBJECT ${core_sources})
target_include_directories(paili_objects PRIVATE core)
# A fused multiply-add rounds differently, so the mahjong bot could part from the wasm's moves.
target_compile_options(paili_objects PRIVATE $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

# The whole core, with its own headers beside paili.h.
add_library(paili STATIC $<TARGET_OBJECTS:paili_objects>)
target_include_directories(paili PUBLIC core core/include)

if(NOT EMSCRIPTEN AND NOT PAILI_TESTS)
    include(cmake/libraries.cmake)
endif()

if(EMSCRIPTEN OR PAILI_FUZZ)
    include(wasm/entries.cmake)
endif()

if(PAILI_TESTS)
    enable_testing()
    file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*_test.c)
    file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS tests/core/*.c)
    list(FILTER support_sources EXCLUDE REGEX "_test\\.c$")
    if(support_sources)
        add_library(test_support STATIC ${support_sources})
        target_include_directories(test_support PUBLIC tests/core)
        target_link_libraries(test_support PUBLIC paili)
        set(support test_support)
    endif()
    foreach(source IN LISTS test_sources)
        # tests/core/mahjong/hand_test.c becomes mahjong_hand_test.
        file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}/tests/core" "${source}")
        string(REGEX REPLACE "\\.c$" "" name "${name}")
        string(REPLACE "/" "_" name "${name}")
        add_executable(${name} "${source}")
        target_include_directories(${name} PRIVATE tests/core)
        target_link_libraries(${name} PRIVATE ${support} paili m)
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
endif()

if(PAILI_FUZZ)
    file(GLOB fuzzed_games CONFIGURE_DEPENDS tests/fuzz/games/*.c)
    add_library(fuzz_support OBJECT tests/fuzz/support.c tests/fuzz/mahjong_questions.c ${fuzzed_games})
    list(TRANSFORM fuzzed_games REPLACE ".*/(.+)\\.c$" "\\1")
    paili_link_entry(fuzz_support 512 ${fuzzed_games})
    target_include_directories(fuzz_support PRIVATE tests/fuzz)
    target_compile_options(fuzz_support PRIVATE -include "${PROJECT_SOURCE_DIR}/tests/fuzz/exports.h")
    add_custom_target(fuzzers)
    file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*_fuzz.c)
    foreach(source IN LISTS fuzz_sources)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE fuzz_support)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers ${name})
    endforeach()
endif()
