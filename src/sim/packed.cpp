#include "sim/packed.h"

#include "model/schema/compounds.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace pinwheel {
namespace {

// The bytes are hashed, and a world's hash is the same on every machine.
static_assert(std::endian::native == std::endian::little);

constexpr std::size_t count_size = sizeof(std::uint32_t);
constexpr std::size_t part_size = 1 + sizeof(Slot);

struct Extent {
    std::uint32_t offset;
    std::uint32_t size;
};

template <typename T>
T read_at(std::string_view bytes, std::size_t offset) {
    T value{};
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

template <typename T>
void append_bytes(std::string& bytes, T value) {
    bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
}

/// `storage` backs a part that is itself a compound.
Part part_of(const Json& stated, std::string& storage) {
    const Kind kind = kind_of_part(stated).value_or(Kind::number);
    const Json& value = untagged(stated);
    if (is_compound(kind)) {
        return {kind, 0, storage = packed(value)};
    }
    return is_symbol(kind) ? Part{kind, 0, value.text()} : Part{kind, plain_slot(kind, value)};
}

Json json_of(const Part& part) {
    if (is_compound(part.kind)) {
        return unpacked(part.kind, part.bytes);
    }
    return tagged(part.kind, is_symbol(part.kind) ? Json(part.bytes) : plain_json(part.kind, part.number));
}

} // namespace

Part to_part(Kind kind, Slot value, const SymbolTable& symbols) {
    return is_symbol(kind) ? Part{kind, 0, symbols.text(from_slot<Symbol>(value))} : Part{kind, value};
}

Slot to_slot(const Part& part, SymbolTable& symbols) {
    return is_symbol(part.kind) ? to_slot(symbols.intern(part.bytes)) : part.number;
}

std::optional<Part> part_as(Part part, Kind kind) {
    const auto is_words = [](Kind of) { return of == Kind::text || of == Kind::asset; };
    const bool fits = part.kind == kind || (part.kind == Kind::boolean && kind == Kind::number) ||
                      (is_words(part.kind) && is_words(kind));
    part.kind = kind;
    return fits ? std::optional(part) : std::nullopt;
}

Parts::Parts(std::string_view packed)
    : packed_(packed), size_(packed.empty() ? 0 : read_at<std::uint32_t>(packed, 0)) {}

Part Parts::operator[](std::size_t index) const {
    const std::size_t at = count_size + index * part_size;
    const auto kind = read_at<Kind>(packed_, at);
    if (!is_symbol(kind)) {
        return {kind, read_at<Slot>(packed_, at + 1)};
    }
    const auto extent = read_at<Extent>(packed_, at + 1);
    return {kind, 0, packed_.substr(count_size + size_ * part_size + extent.offset, extent.size)};
}

std::optional<Part> Parts::field(std::string_view name) const {
    for (std::size_t index = 0; index < size_; index += 2) {
        if ((*this)[index].bytes == name) {
            return (*this)[index + 1];
        }
    }
    return std::nullopt;
}

void Packer::add(const Part& part) {
    append_bytes(parts_, part.kind);
    if (is_symbol(part.kind)) {
        append_bytes(parts_,
                     Extent{static_cast<std::uint32_t>(heap_.size()), static_cast<std::uint32_t>(part.bytes.size())});
        heap_ += part.bytes;
    } else {
        // Equal numbers must have equal bytes: there is one zero, and one NaN.
        append_bytes(parts_, std::isnan(part.number) ? std::numeric_limits<Slot>::quiet_NaN() : part.number + 0.0);
    }
}

void Packer::add_field(std::string_view name, const Part& value) {
    add({Kind::text, 0, name});
    add(value);
}

std::string_view Packer::finish() {
    packed_.clear();
    if (!parts_.empty()) {
        append_bytes(packed_, static_cast<std::uint32_t>(parts_.size() / part_size));
        packed_.append(parts_).append(heap_);
    }
    parts_.clear();
    heap_.clear();
    return packed_;
}

std::string packed(const Json& value) {
    Packer packer;
    std::string storage;
    for (const Json& item : value.items()) {
        packer.add(part_of(item, storage));
    }
    std::vector<const Json::Member*> fields;
    for (const Json::Member& field : value.members()) {
        fields.push_back(&field);
    }
    std::ranges::sort(fields, {}, &Json::Member::key);
    for (const Json::Member* field : fields) {
        packer.add_field(field->key, part_of(field->value, storage));
    }
    return std::string(packer.finish());
}

Json unpacked(Kind kind, std::string_view bytes) {
    const Parts parts(bytes);
    Json value = kind_info(kind).zero;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (kind == Kind::list) {
            value.push(json_of(parts[index]));
        } else if (index % 2 == 1) {
            value.set(parts[index - 1].bytes, json_of(parts[index]));
        }
    }
    return value;
}

} // namespace pinwheel
