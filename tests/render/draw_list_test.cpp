#include "render/draw_list.h"

#include <gtest/gtest.h>

#include <limits>

namespace pinwheel {
namespace {

DrawList list_around(Vec2 center) {
    DrawList list;
    list.reset(View::filling(center, 1, {100, 100}), {});
    return list;
}

void add_textured(DrawList& list, std::initializer_list<std::uint32_t> textures) {
    for (const std::uint32_t texture : textures) {
        list.add({}, {1, 1}, {.texture = TextureId{texture}});
    }
}

TEST(DrawList, FourTexturesAndPlainColourShareABatchInAnyOrder) {
    DrawList list = list_around({});
    add_textured(list, {1, 0, 2, 1, 3, 0, 4, 2, 0});
    EXPECT_EQ(list.batches().size(), 1U);
    add_textured(list, {5, 1});
    ASSERT_EQ(list.batches().size(), 2U);
    EXPECT_EQ(list.batches()[1].first_quad, 9U);
    EXPECT_EQ(list.batches()[1].textures, (std::array<TextureId, 4>{TextureId{5}, TextureId{1}}));
}

TEST(DrawList, WhatCannotBeSeenIsLeftOut) {
    DrawList list = list_around({});
    list.add({.origin = {56, 0}}, {10, 10}, {});
    list.add({.origin = {std::numeric_limits<double>::quiet_NaN(), 0}}, {10, 10}, {});
    list.add({}, {10, 10}, {.color = {255, 0, 0, 0}});
    EXPECT_EQ(list.quads().size(), 0U);
    list.add({.origin = {54, 0}}, {10, 10}, {});
    list.add({{0, 1}, {-1, 0}, {90, 0}}, {2, 100}, {});
    EXPECT_EQ(list.quads().size(), 2U);
}

TEST(DrawList, PlacesStayExactFarFromTheOrigin) {
    DrawList list = list_around({1e12, -1e12});
    list.add({.origin = {1e12 + 0.25, -1e12}}, {2, 4}, {});
    EXPECT_EQ(list.quads()[0].corners, (std::array<float, 8>{49.25, 48, 51.25, 48, 49.25, 52, 51.25, 52}));
}

TEST(DrawList, ResetKeepsTheMemoryAndForgetsTheRest) {
    DrawList list = list_around({});
    add_textured(list, {1, 2});
    const Quad* memory = list.quads().data();
    list.reset(list.view(), {});
    add_textured(list, {2});
    EXPECT_EQ(list.quads().data(), memory);
    EXPECT_TRUE(list.uses(TextureId{2}));
    EXPECT_FALSE(list.uses(TextureId{1}));
}

} // namespace
} // namespace pinwheel
