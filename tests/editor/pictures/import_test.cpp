#include "editor/assets/import.h"
#include "editor/pictures/sheet_rig.h"

namespace pinwheel {
namespace {

using testing::HasSubstr;

class Importing : public SheetRig {
protected:
    bool has(std::string_view path) { return session().project().find(path) != nullptr; }

    void paste(std::map<std::string, std::string> clipboard) {
        desktop.copied = std::move(clipboard);
        paste_picture(editor().workspace()->bench());
        run_frames();
        session().settle();
    }
};

TEST_F(Importing, ADamagedOrOverLargeFileIsRefusedByNameAndTheOthersArrive) {
    send(FileDropEvent{home.write("first.png", png_of({8192, 1}))});
    send(FileDropEvent{home.write("wide.png", png_of({8193, 1}))});
    send(FileDropEvent{home.write("torn.png", png_of({9, 9}).substr(0, 50))});
    send(FileDropEvent{home.write("notes.png", "no picture")});
    send(FileDropEvent{home.write("last.png", png_of({3, 3}))});
    EXPECT_THAT(console_text(), AllOf(HasSubstr("wide.png was not imported: this picture is 8193 x 1 pixels"),
                                      HasSubstr("torn.png was not imported"), HasSubstr("notes.png was not imported")));
    EXPECT_TRUE(has("first.png") && has("last.png"));
    expect_steps(2);
}

TEST_F(Importing, APastedPictureBecomesOneTextureHoweverOftenItIsPasted) {
    paste({{"image/png", png_of({5, 5})}, {"text/uri-list", "https://example.org/a.png"}});
    paste({{"image/png", png_of({5, 5})}});
    EXPECT_EQ(session().selection().asset, "pasted.png");
    paste({{"image/jpeg", "\xff\xd8\xff"}});
    EXPECT_THAT(console_text(), HasSubstr("The picture was not pasted: this JPEG picture is damaged"));
    expect_steps(1);
}

TEST_F(Importing, CopiedFilesAndPathsArePastedAndOtherTextIsNot) {
    home.write("my coin.png", png_of({4, 4}));
    paste({{"text/uri-list",
            "# copied\r\nfile://" + home.path("my%20coin.png") + "\r\nfile://" + home.path("gone%2.png%")}});
    EXPECT_TRUE(has("my coin.png"));
    EXPECT_THAT(console_text(), HasSubstr("gone%2.png% was not imported"));
    paste({{"text/plain;charset=utf-8", home.write("gem.png", png_of({6, 6})) + "\n"}});
    EXPECT_TRUE(has("gem.png"));

    desktop.copied = {{"text/plain;charset=utf-8", "// a comment about hero.lua"}};
    EXPECT_FALSE(paste_picture(editor().workspace()->bench()));
    expect_steps(2);
}

} // namespace
} // namespace pinwheel
