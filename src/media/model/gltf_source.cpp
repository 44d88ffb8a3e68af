#include "media/model/gltf_source.h"

#include "base/base64.h"
#include "base/json.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// Up to here a float holds every whole number, so indices are read like all else.
constexpr std::uint64_t max_items = 1U << 24;
constexpr std::uint64_t max_numbers = 1U << 27;
constexpr std::uint64_t max_stride = 252;

constexpr std::array<std::string_view, 4> known_extensions = {"KHR_materials_emissive_strength", "KHR_materials_unlit",
                                                              "KHR_mesh_quantization", "KHR_texture_transform"};

/// cgltf leaves JSON's escapes in its texts.
template <typename Item>
void unescape(std::span<Item> items, char* Item::* text) {
    for (const Item& item : items) {
        if (item.*text != nullptr) {
            cgltf_decode_string(item.*text);
        }
    }
}

} // namespace

GltfSource::GltfSource(std::string_view bytes, const ModelFileReader& read_named) : read_named_(read_named) {
    parse(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    if (!failure_) {
        check_extensions();
    }
    if (!failure_) {
        load_buffers();
    }
}

void GltfSource::parse(std::string_view bytes) {
    // cgltf knows no comments or trailing commas, and takes the whole number 1e2 for 1.
    if (const Result<Json> json = bytes.starts_with("glTF") ? Problem() : parse_json(bytes, "")) {
        bytes = decoded_.emplace_back(json_line(*json));
    }
    const cgltf_options options{};
    cgltf_data* parsed = nullptr;
    const cgltf_result result = cgltf_parse(&options, bytes.data(), bytes.size(), &parsed);
    data_.reset(parsed);
    if (result == cgltf_result_success) {
        unescape(std::span(parsed->buffers, parsed->buffers_count), &cgltf_buffer::uri);
        unescape(std::span(parsed->images, parsed->images_count), &cgltf_image::uri);
        unescape(std::span(parsed->animations, parsed->animations_count), &cgltf_animation::name);
        if (parsed->asset.version == nullptr || parsed->asset.version[0] != '2') {
            fail("the file does not say that it is glTF 2; expected \"asset\": {\"version\": \"2.0\"}");
        }
    } else if (result == cgltf_result_legacy_gltf) {
        fail("this is glTF 1, which is not read; export it again as glTF 2.0");
    } else if (bytes.starts_with("glTF")) {
        fail(result == cgltf_result_data_too_short ? "the model's file is cut short"
                                                   : "the model's file is damaged, or names something that it lacks");
    } else if (const Result<Json> json = parse_json(bytes, ""); !json) {
        fail("this is not a glTF file: " + json.problem().message, json.problem().line);
    } else {
        fail("this JSON is not sound glTF: a value has the wrong type, an index names nothing, or a node has two "
             "parents");
    }
}

void GltfSource::check_extensions() {
    for (const char* name : std::span(data_->extensions_required, data_->extensions_required_count)) {
        if (std::ranges::count(known_extensions, std::string_view(name)) == 0) {
            fail(fmt::format("the model needs the extension {}, which is not supported; export it without",
                             shortened(name)));
        }
    }
    for (const char* name : std::span(data_->extensions_used, data_->extensions_used_count)) {
        if (std::ranges::count(known_extensions, std::string_view(name)) == 0) {
            omit(fmt::format("the extension {} is not supported, and is left out", shortened(name)));
        }
    }
}

void GltfSource::load_buffers() {
    for (cgltf_buffer& buffer : std::span(data_->buffers, data_->buffers_count)) {
        const std::string what = numbered("buffer", buffer, data_->buffers);
        std::string_view bytes;
        if (buffer.uri != nullptr) {
            bytes = named_bytes(buffer.uri, what);
        } else if (&buffer == data_->buffers && data_->bin != nullptr) {
            bytes = {static_cast<const char*>(data_->bin), data_->bin_size};
        }
        if (bytes.size() < buffer.size) {
            fail(fmt::format("{} should have {} bytes, and has {}", what, buffer.size, bytes.size()));
        }
        // cgltf neither writes nor frees what it did not load.
        buffer.data = const_cast<char*>(bytes.data());
    }
    for (const cgltf_buffer_view& view : std::span(data_->buffer_views, data_->buffer_views_count)) {
        if (view.offset > view.buffer->size || view.size > view.buffer->size - view.offset) {
            fail(numbered("buffer view", view, data_->buffer_views) + " reaches outside its buffer");
        }
    }
}

std::string_view GltfSource::named_bytes(std::string_view uri, const std::string& what) {
    if (!uri.starts_with("data:")) {
        const Result<std::string_view> bytes = read_named_(uri);
        if (!bytes) {
            fail(fmt::format("{}: {}", what, bytes.problem().message));
        }
        return bytes ? *bytes : std::string_view();
    }
    constexpr std::string_view mark = ";base64,";
    const std::size_t at = uri.find(mark);
    std::optional<std::string> bytes = at != uri.npos ? from_base64(uri.substr(at + mark.size())) : std::nullopt;
    if (!bytes) {
        fail(what + " has a data URI that is not base64");
    }
    return decoded_.emplace_back(std::move(bytes).value_or(""));
}

std::string GltfSource::bytes_of(const cgltf_image& image) {
    std::string_view bytes;
    if (const cgltf_buffer_view* view = image.buffer_view; view != nullptr && view->size > 0) {
        bytes = {static_cast<const char*>(view->buffer->data) + view->offset, view->size};
    } else if (image.uri != nullptr) {
        bytes = named_bytes(image.uri, numbered("image", image, data_->images));
    }
    return afford(bytes.size() / sizeof(float)) ? std::string(bytes) : std::string();
}

std::vector<float> GltfSource::plain_numbers(cgltf_accessor accessor, const std::string& what) {
    const std::uint64_t item_size = cgltf_calc_size(accessor.type, accessor.component_type);
    const cgltf_buffer_view* view = accessor.buffer_view;
    if (item_size == 0 || accessor.count == 0 || accessor.count > max_items) {
        fail(fmt::format("{}: expected from 1 to {} items of a known type", what, max_items));
    } else if (view != nullptr &&
               (accessor.stride > max_stride || accessor.offset > view->size ||
                std::uint64_t{accessor.stride} * (accessor.count - 1) + item_size > view->size - accessor.offset)) {
        fail(what + " reach outside their buffer view");
    }
    const std::size_t width = cgltf_num_components(accessor.type);
    if (!afford(std::uint64_t{accessor.count} * width)) {
        return {};
    }
    std::vector<float> all(accessor.count * width);
    accessor.is_sparse = 0;
    for (std::size_t item = 0; item < accessor.count; ++item) {
        cgltf_accessor_read_float(&accessor, item, &all[item * width], width);
    }
    if (!std::ranges::all_of(all, [](float number) { return std::isfinite(number); })) {
        fail(what + " have a number that is not finite");
    }
    return all;
}

std::vector<float> GltfSource::numbers(const cgltf_accessor* accessor, std::size_t width, const std::string& what) {
    if (accessor == nullptr || cgltf_num_components(accessor->type) != width) {
        fail(fmt::format("{}: expected {} for each", what, counted(width, "number")));
        return {};
    }
    std::vector<float> all = plain_numbers(*accessor, what);
    if (const cgltf_accessor_sparse& sparse = accessor->sparse; accessor->is_sparse != 0) {
        const auto packed = [&](cgltf_accessor part, cgltf_buffer_view* view, std::size_t offset) {
            part.buffer_view = view;
            part.offset = offset;
            part.count = sparse.count;
            part.stride = cgltf_calc_size(part.type, part.component_type);
            return plain_numbers(part, "the sparse " + what);
        };
        const std::vector<float> items =
            packed({.component_type = sparse.indices_component_type, .type = cgltf_type_scalar},
                   sparse.indices_buffer_view, sparse.indices_byte_offset);
        const std::vector<float> values = packed(*accessor, sparse.values_buffer_view, sparse.values_byte_offset);
        for (std::size_t index = 0; index < items.size() && !failure_; ++index) {
            if (items[index] < 0 || items[index] >= static_cast<float>(accessor->count)) {
                fail(fmt::format("the sparse {} replace an item that is not there", what));
            } else {
                std::copy_n(&values[index * width], width, &all[static_cast<std::size_t>(items[index]) * width]);
            }
        }
    }
    if (failure_) {
        all.clear();
    }
    return all;
}

bool GltfSource::afford(std::uint64_t count) {
    spent_ += count;
    if (spent_ > max_numbers) {
        fail(fmt::format("the model is too large: it takes more than {} MB", max_numbers * sizeof(float) >> 20));
    }
    return !failure_;
}

void GltfSource::fail(std::string message, int line) {
    if (!failure_) {
        failure_ = Problem{.message = std::move(message), .line = line};
    }
}

void GltfSource::omit(std::string message) {
    constexpr std::size_t most = 50;
    if (omissions_.size() < most && std::ranges::count(omissions_, message) == 0) {
        omissions_.push_back(std::move(message));
    }
}

} // namespace pinwheel
