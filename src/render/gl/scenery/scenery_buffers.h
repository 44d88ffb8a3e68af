// The GPU's copies of what a `SceneryList` holds.
#pragma once

#include "render/gl/scenery/scenery_api.h"
#include "render/gl/texture_uploads.h"
#include "render/scenery/scenery_list.h"

#include <map>

namespace pinwheel {

class SceneryBuffers {
public:
    SceneryBuffers(const SceneryGl& gl, const TextureStore& store, TextureUploads& uploads);

    /// Takes the frame, the instances, the joints and the flat vertices, and after those the lines.
    void upload(const DrawList& list);

    /// `maps` has a bit for each that is wanted.
    void bind_maps(const Coat& coat, unsigned maps);
    /// With the texture's own sampling.
    void bind_flat(TextureId texture);
    void release_samplers() const;

    void draw(const SceneryDraw& draw);
    void draw_flat(GLenum mode, std::size_t first, std::size_t count) const;
    /// Three vertices with no attributes.
    void draw_triangle() const;

private:
    struct Uploaded {
        /// Its address may be another's once this has expired.
        std::weak_ptr<const Geometry> source;
        GlObject vertex_array;
        GlObject vertices;
        GlObject indices;
    };

    const Uploaded& uploaded(const std::shared_ptr<const Geometry>& geometry);
    GLuint sampler_for(TextureSampling sampling);
    void upload_joints(std::vector<FloatPlace> joints) const;

    const SceneryGl& gl_;
    const TextureStore& store_;
    TextureUploads& uploads_;
    GlObject frame_;
    GlObject instances_;
    GlObject joints_;
    GlObject flat_vertices_;
    GlObject flat_array_;
    GlObject empty_array_;
    std::map<const Geometry*, Uploaded> geometries_;
    std::vector<std::pair<TextureSampling, GlObject>> samplers_;
    /// The revisions for which reduced copies were made of textures that have none when they are drawn flat.
    std::map<TextureId, std::uint64_t> reduced_;
};

} // namespace pinwheel
