#include "base/files.h"
#include "importer/read_parcel.h"
#include "importer/showcase.h"
#include "model/check.h"
#include "model/model_files.h"
#include "model/schema/compounds.h"
#include "support/gltf_of.h"
#include "support/scratch_folder.h"
#include "support/source_dir.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

TEST(ModelFile, AModelBringsTheFilesThatItNamesAndNoOthers) {
    const ScratchFolder folder;
    const auto read = [&](const char* uri) {
        folder.write("toy.gltf", square_gltf().with(square_mesh, uri));
        return read_parcel(folder.path("toy.gltf"));
    };
    folder.write("two wörds.bin", square_gltf().buffer);
    folder.write("notes.txt", square_gltf().buffer);

    const Result<Parcel> parcel = read("two%20w%C3%B6rds.bin");
    ASSERT_TRUE(parcel) << parcel.problem().message;
    const Project project = parcel->as_project();
    const Json files = model_files(*project.find("toy.gltf"));
    ASSERT_EQ(files.items().size(), 1U);
    EXPECT_EQ(*project.find(untagged(files.item(0)).text())->media, square_gltf().buffer);

    EXPECT_THAT(read("notes.txt").problem().message, testing::HasSubstr("neither a picture nor a .bin file"));
    EXPECT_THAT(read("gone.bin").problem().message, testing::StartsWith(R"(buffer 0: "gone.bin")"));
    EXPECT_THAT(read("/gone.bin").problem().message, testing::HasSubstr("expected a path from the model's own folder"));
}

TEST(ModelFile, EverySampleIsShownWithNothingLeftOut) {
    if (!is_folder(samples_dir() / "gltf")) {
        GTEST_SKIP() << "the samples are not here";
    }
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(samples_dir() / "gltf")) {
        if (const std::string path = entry.path(); path.ends_with(".glb") || path.ends_with(".gltf")) {
            SCOPED_TRACE(path);
            const Result<Parcel> parcel = read_parcel(path);
            ASSERT_TRUE(parcel) << parcel.problem().message;
            EXPECT_THAT(parcel->warnings(), testing::IsEmpty());
            const Project project = showcase_of(*parcel);
            EXPECT_TRUE(project.start_scene()->is_3d());
            EXPECT_THAT(check_asset(project, *project.start_scene()), testing::IsEmpty());
            ++count;
        }
    }
    EXPECT_GT(count, 0);
}

} // namespace
} // namespace pinwheel
