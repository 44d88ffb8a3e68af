# Every build replays the findings through the targets. Only the `fuzz` preset joins them to libFuzzer.

add_library(fuzz_targets OBJECT bundle.cpp imports.cpp messages.cpp projects.cpp targets.cpp)
target_link_libraries(fuzz_targets PUBLIC pinwheel_agent pinwheel_server test_support)
add_library(fuzz_driver OBJECT driver/fuzzer.cpp driver/mutator.cpp)
target_link_libraries(fuzz_driver PUBLIC fuzz_targets)
pinwheel_unity(fuzz_targets)
pinwheel_unity(fuzz_driver)

add_executable(test_fuzz findings_test.cpp)
target_link_libraries(test_fuzz PRIVATE fuzz_targets test_support GTest::gtest_main)
add_dependencies(unit_tests test_fuzz)
add_test(NAME test_fuzz COMMAND test_fuzz --gtest_brief=1)

if(PINWHEEL_FUZZ)
    # What the mutator runs is no coverage, and should be quick.
    target_compile_options(fuzz_driver PRIVATE -O1 -fno-sanitize=fuzzer-no-link)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_driver fuzz_targets test_support)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
