// Puts the objects of a map or a template into a scene or container.
#pragma once

#include "importer/tiled/custom_properties.h"

namespace pinwheel {

class HolderWriter {
public:
    HolderWriter(Parcel& parcel, Asset& holder) : parcel_(&parcel), holder_(&holder) {}

    struct Object {
        std::string id;
        std::string name;
        std::string parent;
        /// A type's name, or an asset's path.
        std::string base;
        Vec2 position{};
        double rotation = 0;
        std::string tag{};
        Json props = Json::object();
        bool is_enabled = true;
    };

    /// Returns its id, which has a number more if it was taken.
    std::string add(Object object);

    /// Gives an object a behaviour that has nothing but variables. All of one `family` share its asset.
    void add_properties(const std::string& owner, const std::string& family, const CustomProperties& properties);

    /// Call once, when all objects are there: properties that point at objects get their names.
    void finish();

private:
    struct Pointer {
        std::string behavior;
        std::string variable;
        double target;
    };

    Parcel* parcel_;
    Asset* holder_;
    std::vector<Pointer> pointers_;
};

/// The id of what Tiled numbers so. No id that the editor makes up has this form.
std::string tiled_id(std::string_view kind, double number);

} // namespace pinwheel
