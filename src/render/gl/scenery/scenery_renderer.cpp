#include "render/gl/scenery/scenery_renderer.h"

#include "render/gl/scenery/scenery_buffers.h"
#include "render/gl/scenery/scenery_programs.h"
#include "render/gl/scenery/scenery_targets.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

using Job = ShaderVariant::Job;

unsigned maps_in(const Coat& coat) {
    unsigned maps = 0;
    for (std::size_t use = 0; use < map_use_count; ++use) {
        maps |= coat.maps[use].texture != TextureId::none ? 1U << use : 0;
    }
    return maps;
}

bool is_software(const GlApi& gl) {
    const auto* name = reinterpret_cast<const char*>(gl.GetString(GL_RENDERER));
    const std::string_view renderer = name != nullptr ? name : "";
    return renderer.find("llvmpipe") != renderer.npos || renderer.find("SwiftShader") != renderer.npos;
}

/// The sun's shadow maps, the solids, the sky where those leave it, and then all that is translucent.
class ForwardRenderer final : public SceneryRenderer {
public:
    ForwardRenderer(const SceneryGl& gl, const TextureStore& store, TextureUploads& uploads)
        : gl_(gl), buffers_(gl_, store, uploads) {}

    Result<int> draw(const DrawList& list, RowOrder rows, bool is_kept) override {
        GLint framebuffer = 0;
        gl_.GetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer);
        calls_ = 0;
        status_ = {};
        gl_.Disable(GL_SCISSOR_TEST);
        gl_.Disable(GL_BLEND);
        gl_.Enable(GL_DEPTH_TEST);
        gl_.Enable(GL_POLYGON_OFFSET_FILL);
        gl_.DepthFunc(GL_LEQUAL);
        buffers_.upload(list);
        if (list.scenery()->has_shadows) {
            draw_shadows(*list.scenery());
        }
        // Samples double the work of a software driver.
        const bool is_drawn = succeeds(targets_.bind_picture(list.view().viewport.size(), is_kept || !is_software_));
        if (is_drawn) {
            draw_picture(list);
        }
        buffers_.release_samplers();
        gl_.DepthMask(GL_TRUE);
        for (const GLenum feature : {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_POLYGON_OFFSET_FILL}) {
            gl_.Disable(feature);
        }
        if (is_drawn) {
            show_picture(list.view(), framebuffer, rows == RowOrder::top_first);
        }
        gl_.Enable(GL_SCISSOR_TEST);
        gl_.Enable(GL_BLEND);
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl_.Viewport(0, 0, list.view().target.width, list.view().target.height);
        return status_ ? Result<int>(calls_) : status_.problem();
    }

private:
    /// The first failure sticks.
    bool succeeds(Status status) {
        if (status_) {
            status_ = std::move(status);
        }
        return static_cast<bool>(status_);
    }

    bool begin_call(const ShaderVariant& variant, const std::array<Float4, 4>& numbers, int shadow_map = 0) {
        ++calls_;
        return status_ && succeeds(programs_.use(variant, numbers, shadow_map));
    }

    void draw_shadows(const SceneryList& scenery) {
        if (!succeeds(targets_.bind_shadows())) {
            return;
        }
        gl_.Clear(GL_DEPTH_BUFFER_BIT);
        gl_.Disable(GL_CULL_FACE);
        gl_.PolygonOffset(1.5F, 2);
        for (int map = 0; map < static_cast<int>(shadow_count); ++map) {
            gl_.Viewport(map * shadow_side, 0, shadow_side, shadow_side);
            for (const SceneryDraw& draw : scenery.casters[map]) {
                // Only the holes in a picture let light through.
                Coat coat = draw.coat;
                const unsigned maps = coat.alpha != AlphaMode::opaque ? maps_in(coat) & 1U : 0;
                coat.numbers[0][3] = coat.alpha == AlphaMode::blend ? 0.2F : coat.numbers[0][3];
                const CoatKind kind = coat.kind == CoatKind::terrain ? CoatKind::model : coat.kind;
                if (begin_call({Job::shadow, kind, maps != 0 ? AlphaMode::mask : AlphaMode::opaque, maps}, coat.numbers,
                               map)) {
                    buffers_.bind_maps(coat, maps);
                    buffers_.draw(draw);
                }
            }
        }
    }

    void draw_picture(const DrawList& list) {
        const SceneryList& scenery = *list.scenery();
        const Color background = list.background();
        const auto part = [&](int channel) { return static_cast<float>(channel * background.a) / (255 * 255); };
        gl_.Viewport(0, 0, list.view().viewport.width, list.view().viewport.height);
        gl_.ClearColor(part(background.r), part(background.g), part(background.b), part(255));
        gl_.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        for (const SceneryDraw& draw : scenery.solids) {
            draw_surface(scenery, draw);
        }
        gl_.DepthMask(GL_FALSE);
        gl_.Disable(GL_CULL_FACE);
        gl_.PolygonOffset(0, 0);
        if (scenery.has_sky && begin_call({Job::sky}, {})) {
            buffers_.draw_triangle();
        }
        gl_.Enable(GL_BLEND);
        for (const SceneryDraw& draw : scenery.veils) {
            set_blend(gl_, draw.blend);
            draw.geometry ? draw_surface(scenery, draw) : draw_flat(draw);
        }
        set_blend(gl_, Blend::normal);
        if (!list.lines().empty() && begin_call({Job::flat}, {})) {
            buffers_.draw_flat(GL_LINES, scenery.flat_vertices.size(), 2 * list.lines().size());
        }
    }

    void show_picture(const View& view, GLuint framebuffer, bool flips) {
        PixelRect place = view.viewport;
        place.y = flips ? place.y : view.target.height - place.y - place.height;
        if (targets_.has_samples()) {
            targets_.copy_picture(framebuffer, place, flips);
        } else if (begin_call({Job::smoothing},
                              {to_floats({1.0 * place.width, 1.0 * place.height, flips ? -1.0 : 1.0}, 0)})) {
            gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            gl_.Viewport(place.x, place.y, place.width, place.height);
            gl_.ActiveTexture(GL_TEXTURE0);
            gl_.BindTexture(GL_TEXTURE_2D, targets_.texture());
            buffers_.draw_triangle();
            gl_.BindTexture(GL_TEXTURE_2D, 0);
        }
    }

    void draw_surface(const SceneryList& scenery, const SceneryDraw& draw) {
        const Coat& coat = draw.coat;
        const bool is_lit = scenery.is_lit && !coat.is_unlit;
        const bool has_lamps = scenery.frame.texels_and_counts[2] > 0;
        if (!begin_call({Job::surface, coat.kind, coat.alpha, maps_in(coat), is_lit, is_lit && scenery.has_shadows,
                         is_lit && has_lamps},
                        coat.numbers)) {
            return;
        }
        (coat.is_two_sided ? gl_.Disable : gl_.Enable)(GL_CULL_FACE);
        gl_.FrontFace(coat.is_mirrored ? GL_CW : GL_CCW);
        // A floor whose top lies in the ground or in a terrain is meant to be seen.
        const float behind = coat.kind == CoatKind::ground ? 2 : coat.kind == CoatKind::terrain ? 1 : 0;
        gl_.PolygonOffset(behind / 4, behind * 4);
        buffers_.bind_maps(coat, maps_in(coat));
        buffers_.draw(draw);
    }

    void draw_flat(const SceneryDraw& draw) {
        const unsigned maps = maps_in(draw.coat);
        if (begin_call({.job = Job::flat, .maps = maps}, {Float4{1, draw.blend == Blend::normal ? 1.0F : 0.0F}})) {
            gl_.Disable(GL_CULL_FACE);
            if (maps != 0) {
                buffers_.bind_flat(draw.coat.maps[0].texture);
            }
            buffers_.draw_flat(GL_TRIANGLES, draw.first, draw.count);
        }
    }

    SceneryGl gl_;
    bool is_software_ = is_software(gl_);
    SceneryBuffers buffers_;
    SceneryPrograms programs_{gl_};
    SceneryTargets targets_{gl_};
    int calls_ = 0;
    Status status_;
};

} // namespace

Result<std::unique_ptr<SceneryRenderer>> make_scenery_renderer(const GlApi& gl, GlLoader loader,
                                                               const TextureStore& store, TextureUploads& uploads) {
    const char* missing = nullptr;
    const auto load = [&]<typename Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(loader(name));
        missing = function ? missing : name;
    };
    SceneryGl all{gl};
#define PINWHEEL_GL_LOAD(name) load(all.name, "gl" #name);
    PINWHEEL_SCENERY_FUNCTIONS(PINWHEEL_GL_LOAD)
#undef PINWHEEL_GL_LOAD
    if (missing) {
        return Problem{fmt::format("the graphics driver lacks {}; OpenGL ES 3 is needed", missing)};
    }
    return std::unique_ptr<SceneryRenderer>(std::make_unique<ForwardRenderer>(all, store, uploads));
}

} // namespace pinwheel
