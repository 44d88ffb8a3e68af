#include "editor/pictures/animation_edits.h"

#include "editor/pictures/frame_edits.h"
#include "editor/pictures/picture_size.h"
#include "model/timeline.h"

namespace pinwheel {
namespace {

const Json* find_picture(const Transaction& transaction, const std::string& animation, const std::string& id) {
    const Asset* asset = transaction.project().find(animation);
    return asset != nullptr ? asset->records(Section::pictures).find(id) : nullptr;
}

std::string path_beside(const Project& project, std::string_view texture, std::string_view ending) {
    return project.unused_path(texture.substr(0, texture.rfind('.')), ending);
}

} // namespace

std::vector<std::string> pictures_of(const Asset& texture) {
    std::vector<std::string> references;
    for (const Json& frame : texture.records(Section::frames)) {
        references.push_back(frame_reference(texture.path, id_of(frame)));
    }
    return references.empty() ? std::vector{texture.path} : references;
}

std::string insert_pictures(Transaction& transaction, const std::string& animation,
                            std::span<const std::string> references, const std::string& before) {
    const Asset* asset = transaction.project().find(animation);
    if (asset == nullptr) {
        return {};
    }
    std::size_t number = 0;
    for (const std::string& reference : references) {
        number = unused_number(asset->records(Section::pictures), number + 1);
        transaction.insert(animation, Section::pictures,
                           Json::object({{"id", std::to_string(number)}, {"texture", reference}}), before);
    }
    return std::to_string(number);
}

std::string duplicate_picture(Transaction& transaction, const std::string& animation, const std::string& id) {
    const Json* original = find_picture(transaction, animation, id);
    if (original == nullptr) {
        return {};
    }
    const Records& pictures = transaction.project().find(animation)->records(Section::pictures);
    std::string new_id = std::to_string(unused_number(pictures));
    Json copy = *original;
    copy.set("id", new_id);
    transaction.insert(animation, Section::pictures, std::move(copy), std::string(pictures.after(id)));
    return new_id;
}

void move_picture(Transaction& transaction, const std::string& animation, const std::string& id,
                  const std::string& before) {
    if (find_picture(transaction, animation, id) != nullptr) {
        transaction.move({animation, Section::pictures, id}, before);
    }
}

void remove_picture(Transaction& transaction, const std::string& animation, const std::string& id) {
    if (find_picture(transaction, animation, id) != nullptr) {
        transaction.remove({animation, Section::pictures, id});
    }
}

void set_picture_duration(Transaction& transaction, const std::string& animation, const std::string& id,
                          std::optional<double> seconds) {
    if (find_picture(transaction, animation, id) == nullptr) {
        return;
    }
    if (seconds) {
        transaction.set({animation, Section::pictures, id}, {duration_property().name}, *seconds);
    } else {
        transaction.erase({animation, Section::pictures, id}, {duration_property().name});
    }
}

Result<std::string> create_sprite_of(Transaction& transaction, const std::string& reference) {
    const std::string texture(split_reference(reference).path);
    const std::optional<Vec2> size = picture_size(transaction.project(), reference);
    if (!size) {
        return Problem{"no sprite was made, because the picture's size cannot be read", texture};
    }
    Asset sprite = make_asset(path_beside(transaction.project(), texture, "sprite.json"));
    sprite.fields.set("props", Json::object({{"width", size->x}, {"height", size->y}, {"texture", reference}}));
    transaction.put_asset(sprite);
    return sprite.path;
}

std::string create_animation_of(Transaction& transaction, const Asset& texture,
                                std::span<const std::string> references) {
    std::string path = path_beside(transaction.project(), texture.path, "animation.json");
    transaction.put_asset(make_asset(path));
    insert_pictures(transaction, path, references, {});
    return path;
}

} // namespace pinwheel
