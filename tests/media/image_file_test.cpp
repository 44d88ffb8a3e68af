#include "base/files.h"
#include "media/image_file.h"
#include "support/print_color.h"
#include "support/source_dir.h"

#include <gtest/gtest.h>

#include <random>

namespace pinwheel {
namespace {

using namespace std::string_literals;

Image noise(PixelSize size) {
    std::mt19937 random(1);
    Image image = Image::filled(size, {});
    for (Color& pixel : image.pixels) {
        pixel = Color::unpack(static_cast<std::uint32_t>(random()));
    }
    return image;
}

/// One pixel, red in the first frame and blue in the second.
std::string animated_gif() {
    const std::string frame = ",\0\0\0\0\1\0\1\0\0\2\2"s;
    return "GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\xff"s + frame + "\x44\1\0"s + frame + "\x4c\1\0;"s;
}

std::string problem_with(std::string_view bytes) {
    const auto image = decode_image(bytes);
    return image ? "" : image.problem().message;
}

TEST(ImageFile, APngKeepsEveryPixel) {
    const Image image = noise({13, 7});
    EXPECT_EQ(*decode_image(encode_png(image)), image);
}

TEST(ImageFile, TheSizeNeedsOnlyTheHeader) {
    EXPECT_EQ(*read_image_size(encode_png(noise({13, 7})).substr(0, 48)), (PixelSize{13, 7}));
}

TEST(ImageFile, AGifGivesItsFirstFrame) {
    EXPECT_EQ(*decode_image(animated_gif()), Image::filled({1, 1}, {255, 0, 0, 255}));
}

TEST(ImageFile, ASideMayBe8192PixelsAndNoMore) {
    EXPECT_EQ(problem_with(encode_png(Image::filled({8192, 1}, {}))), "");
    EXPECT_EQ(problem_with(encode_png(Image::filled({1, 8193}, {}))),
              "this picture is 1 x 8193 pixels; a side can be at most 8192");
}

TEST(ImageFile, OtherFilesAreToldWhatWasExpected) {
    EXPECT_EQ(problem_with(""), "this file is empty; expected PNG, JPEG, WebP or GIF");
    EXPECT_EQ(problem_with("<svg/>"), "this file is not a picture that can be read; expected PNG, JPEG, WebP or GIF");
}

TEST(ImageFile, ADamagedPictureIsNamedByItsFormat) {
    EXPECT_EQ(problem_with("\xff\xd8\xff rubbish"), "this JPEG picture is damaged or cut short");
    EXPECT_EQ(problem_with("RIFF....WEBP rubbish"), "this WebP picture is damaged or cut short");
    const std::string file = encode_png(noise({8, 8}));
    for (std::size_t length = 4; length < file.size() - 16; ++length) {
        EXPECT_EQ(problem_with(file.substr(0, length)), "this PNG picture is damaged or cut short") << length;
    }
}

class SampleImages : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(folder)) {
            GTEST_SKIP() << "there are no samples in " << folder;
        }
    }

    Image decode(const std::string& name) const { return *decode_image(*read_file(folder / name)); }

    const std::filesystem::path folder = samples_dir() / "images";
};

double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        sum += std::abs(a.pixels[i].g - b.pixels.at(i).g);
    }
    return sum / static_cast<double>(a.pixels.size());
}

TEST_F(SampleImages, AllDecodeToTheSizeInTheirHeaders) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const auto ending = entry.path().extension();
        if (ending == ".png" || ending == ".jpg" || ending == ".webp" || ending == ".gif") {
            const std::string bytes = *read_file(entry.path());
            const auto image = decode_image(bytes);
            ASSERT_TRUE(image) << entry.path() << ": " << image.problem().message;
            EXPECT_EQ(image->size(), *read_image_size(bytes)) << entry.path();
            ++count;
        }
    }
    EXPECT_GT(count, 100);
}

TEST_F(SampleImages, AWebpMatchesThePictureThatItWasMadeFrom) {
    const Image original = decode("webp/yellow_rose.png");
    const Image lossless = decode("webp/yellow_rose.lossless.webp");
    const Image lossy = decode("webp/yellow_rose.lossy-with-alpha.webp");
    EXPECT_TRUE(lossless == original);
    EXPECT_TRUE(std::ranges::equal(lossy.pixels, original.pixels, {}, &Color::a, &Color::a));
}

TEST_F(SampleImages, PhotographsComeOutUpright) {
    const Image plain = decode("jpeg-exif/Landscape_1.jpg");
    for (const char* name : {"jpeg-exif/Landscape_3.jpg", "jpeg-exif/Landscape_6.jpg"}) {
        const Image turned = decode(name);
        ASSERT_EQ(turned.size(), plain.size()) << name;
        EXPECT_LT(mean_difference(turned, plain), 5) << name;
    }
}

} // namespace
} // namespace pinwheel
