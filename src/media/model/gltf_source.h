// A glTF file as cgltf has parsed it, and the numbers in its buffers. cgltf trusts sizes and offsets, so each is
// checked here before it is used. The first failure sticks, and what is read after it is empty.
#pragma once

#include "media/model/gltf.h"

#include <cgltf.h>

#include <deque>
#include <memory>
#include <span>

namespace pinwheel {

class GltfSource {
public:
    /// Both must outlive it.
    GltfSource(std::string_view bytes, const ModelFileReader& read_named);

    /// Only if it has not failed at once.
    const cgltf_data& data() const { return *data_; }

    /// The accessor's items in turn, which must have `width` numbers each. `what` names them in a failure.
    std::vector<float> numbers(const cgltf_accessor* accessor, std::size_t width, const std::string& what);
    /// Of the picture's file.
    std::string bytes_of(const cgltf_image& image);

    /// Counts so many numbers against what a model may have. False after any failure.
    bool afford(std::uint64_t count);

    void fail(std::string message, int line = 0);
    const std::optional<Problem>& failure() const { return failure_; }
    /// The same words are said once.
    void omit(std::string message);
    const std::vector<std::string>& omissions() const { return omissions_; }

private:
    void parse(std::string_view bytes);
    void check_extensions();
    void load_buffers();
    std::string_view named_bytes(std::string_view uri, const std::string& what);
    /// With no regard to whether it is sparse.
    std::vector<float> plain_numbers(cgltf_accessor accessor, const std::string& what);

    const ModelFileReader& read_named_;
    std::unique_ptr<cgltf_data, void (*)(cgltf_data*)> data_{nullptr, cgltf_free};
    std::deque<std::string> decoded_;
    std::uint64_t spent_ = 0;
    std::optional<Problem> failure_;
    std::vector<std::string> omissions_;
};

/// `mesh 2`, for an item of one of the file's lists.
template <typename Item>
std::string numbered(std::string_view noun, const Item& item, const Item* first) {
    return std::string(noun) + ' ' + std::to_string(&item - first);
}

// One file each.

/// Those of the file, and after them the default.
void read_materials(GltfSource& source, Model& model);
/// Nothing for one that has no triangles.
std::optional<Geometry> read_geometry(GltfSource& source, const cgltf_primitive& primitive, const std::string& what);
/// `indices` says which of the model's nodes each of the file's has become.
void read_skins_and_clips(GltfSource& source, std::span<const std::uint32_t> indices, Model& model);

/// From linear red, green and blue, and an alpha.
Color from_linear(std::span<const float, 3> channels, float alpha);
/// The one whose coordinates all of a material's pictures use; null if it has none.
const cgltf_texture_view* leading_map(const cgltf_material* material);
/// From sixteen numbers, column by column.
Affine3 from_columns(const float* numbers);

} // namespace pinwheel
