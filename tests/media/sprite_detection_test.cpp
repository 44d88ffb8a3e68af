#include "media/sprite_detection.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace pinwheel {
namespace {

using testing::ElementsAre;

constexpr Color clear{0, 0, 0, 0};
constexpr Color ink{10, 20, 30};

/// `#` is ink.
Image sheet_of(const std::vector<std::string>& rows, Color paper = clear) {
    Image image{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), {}};
    for (const std::string& row : rows) {
        for (const char mark : row) {
            image.pixels.push_back(mark == '#' ? ink : paper);
        }
    }
    return image;
}

TEST(SpriteDetection, FindsIslandsRowByRowWhateverTheirHeights) {
    const Image sheet = sheet_of({"......#.#", //
                                  ".#....#.#", //
                                  "#.#...###", //
                                  ".........", //
                                  "....##..."});
    EXPECT_THAT(*detect_sprites(sheet, {}),
                ElementsAre(PixelRect{0, 1, 3, 2}, PixelRect{6, 0, 3, 3}, PixelRect{4, 4, 2, 1}));
}

TEST(SpriteDetection, JoinsWhatIsInsideOrCloseAndDropsDust) {
    const Image sheet = sheet_of({"#####.#....#", //
                                  "#...#.#.....", //
                                  "#.#.#.......", //
                                  "#...#......."});
    EXPECT_EQ(detect_sprites(sheet, {.least_gap = 1})->size(), 3);
    EXPECT_THAT(*detect_sprites(sheet, {.least_gap = 2, .least_side = 2}), ElementsAre(PixelRect{0, 0, 7, 4}));
}

TEST(SpriteDetection, AnOpaqueSheetGoesByTheColourOfItsEdge) {
    Image sheet = sheet_of({"#....", "...#.", "....."}, {255, 0, 255});
    sheet.at(1, 2) = {250, 4, 255};
    EXPECT_EQ(guess_background(sheet), (Color{255, 0, 255}));
    EXPECT_EQ(guess_background(sheet_of({"#."})), std::nullopt);
    EXPECT_EQ(detect_sprites(sheet, {})->size(), 1);
    EXPECT_EQ(detect_sprites(sheet, {guess_background(sheet), 4})->size(), 3);
    EXPECT_EQ(detect_sprites(sheet, {guess_background(sheet), 5})->size(), 2);
}

TEST(SpriteDetection, OnRandomSheetsEachPixelIsInOneBoxAndSoAreItsNeighbours) {
    std::mt19937 random(5);
    for (int round = 0; round < 100; ++round) {
        Image sheet = Image::filled({30, 30}, clear);
        std::ranges::generate(sheet.pixels, [&] { return random() % 100 < 5U + round / 4 ? ink : clear; });
        const std::vector<PixelRect> boxes = *detect_sprites(sheet, {});
        std::vector<int> owners(sheet.pixels.size(), 0);
        for (int number = 1; const PixelRect& box : boxes) {
            for (int i = 0; i < box.width * box.height; ++i) {
                ASSERT_EQ(std::exchange(owners[(box.y + i / box.width) * 30 + box.x + i % box.width], number), 0);
            }
            ++number;
        }
        for (int a = 0; a < 900; ++a) {
            ASSERT_TRUE(sheet.pixels[a] == clear || owners[a] != 0);
            for (const int b : {a + 1, a + 29, a + 30, a + 31}) {
                if (b < 900 && std::abs(a % 30 - b % 30) <= 1 && sheet.pixels[a] == ink && sheet.pixels[b] == ink) {
                    ASSERT_EQ(owners[a], owners[b]);
                }
            }
        }
    }
}

TEST(SpriteDetection, RefusesAPictureOfSpecks) {
    Image sheet = Image::filled({1000, 1000}, clear);
    for (int i = 0; i < 500 * 500; ++i) {
        sheet.at(i % 500 * 2, i / 500 * 2) = ink;
    }
    EXPECT_THAT(detect_sprites(sheet, {}).problem().message, testing::HasSubstr("too many specks"));
}

} // namespace
} // namespace pinwheel
