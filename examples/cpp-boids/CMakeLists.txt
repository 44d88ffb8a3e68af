cmake_minimum_required(VERSION 3.16)
project(Boids LANGUAGES CXX)

find_package(pinwheel REQUIRED)

add_executable(boids boids.cpp)
target_link_libraries(boids PRIVATE pinwheel::pinwheel)
