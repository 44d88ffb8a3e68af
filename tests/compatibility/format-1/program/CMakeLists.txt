cmake_minimum_required(VERSION 3.16)
project(Tour LANGUAGES CXX)

find_package(pinwheel 0.1 REQUIRED)

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE pinwheel::pinwheel)
