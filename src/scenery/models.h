// The models of a project, as drawing, animation and collision share them.
#pragma once

#include "media/model/model.h"
#include "model/project.h"

namespace pinwheel {

/// With the files that it names taken from the project. `asset` must be a model.
Result<Model> read_model(const Project& project, const Asset& asset);

/// Reads each when it is first asked for, and again when it or one of its files has changed.
class Models {
public:
    /// Null if it is missing or broken. While its content stays the same, so does the pointer.
    std::shared_ptr<const Model> of(const Project& project, std::string_view path);

private:
    struct Loaded {
        /// What its `files` were stated as, and each one's path and bytes. The first is the model's own.
        Json stated;
        std::vector<std::pair<std::string, std::shared_ptr<const std::string>>> files;
        std::shared_ptr<const Model> model;
    };

    std::map<std::string, Loaded, std::less<>> loaded_;
};

/// A model's default scene at rest, in its own space. It has the same bits on every machine.
struct ModelShape {
    std::vector<Vec3> points;
    /// Three indices each, anticlockwise as seen from outside.
    std::vector<std::uint32_t> triangles;
    Box3 bounds;
};

ModelShape shape_of(const Model& model);

/// Takes a model into the space of its mesh: in proportion, as large as fits in the mesh's box, and in the middle of
/// the box's floor.
Affine3 fitted(const Box3& model_bounds, Vec3 mesh_size);

} // namespace pinwheel
