#pragma once

#include "editor/storage.h"
#include "platform/web/page.h"

namespace pinwheel {

/// Its other half is web/editor/storage.js.
class PageStorage final : public Storage {
public:
    explicit PageStorage(JsValue storage) : storage_(std::move(storage)) {}

    bool is_server() const override { return storage_["isServer"].isTrue(); }

    std::vector<RecentProject> projects() const override;
    void fetch(int request, const std::string& folder) override { storage_.call<void>("fetch", request, folder); }
    void follow(const std::string& folder) override { storage_.call<void>("follow", folder); }
    void remove() override { storage_.call<void>("remove"); }
    SaveState state() const override { return {storage_["isPending"].isTrue(), problem_from(storage_["failure"])}; }

    void look_for_pictures() override { storage_.call<void>("lookForPictures"); }
    std::vector<StoredPicture> pictures() const override;
    std::string picture_bytes(const std::string& file) override { return storage_.call<std::string>("picture", file); }
    void remove_picture(const std::string& file) override { storage_.call<void>("removePicture", file); }

private:
    JsValue storage_;
};

} // namespace pinwheel
