#include "render/gl/renderer.h"

#include "render/gl/alpha.h"
#include "render/gl/quad_buffer.h"
#include "render/gl/quad_shader.h"
#include "render/gl/scenery/scenery_renderer.h"
#include "render/gl/texture_uploads.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

void clear(const GlApi& gl, Color color) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    color = premultiplied(color);
    gl.ClearColor(unit(color.r), unit(color.g), unit(color.b), unit(color.a));
    gl.Clear(GL_COLOR_BUFFER_BIT);
}

/// Paints the bars and the background, and confines further drawing to the viewport.
void begin_picture(const GlApi& gl, const DrawList& list, RowOrder rows) {
    const PixelSize target = list.view().target;
    const PixelRect inside = list.view().viewport;
    gl.Viewport(0, 0, target.width, target.height);
    if (inside.size() != target) {
        gl.Disable(GL_SCISSOR_TEST);
        clear(gl, {0, 0, 0, 255});
    }
    const int first_row = rows == RowOrder::top_first ? inside.y : target.height - inside.y - inside.height;
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(inside.x, first_row, inside.width, inside.height);
    clear(gl, list.background());

    gl.Disable(GL_DITHER);
    gl.Enable(GL_BLEND);
}

Image read_pixels(const GlApi& gl, PixelSize size, RowOrder rows) {
    Image image = Image::filled(size, {});
    gl.ReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    std::ranges::transform(image.pixels, image.pixels.begin(), straightened);
    if (rows == RowOrder::bottom_first) {
        for (int y = 0; y < size.height / 2; ++y) {
            std::swap_ranges(&image.at(0, y), &image.at(0, y + 1), &image.at(0, size.height - 1 - y));
        }
    }
    return image;
}

} // namespace

struct RenderTarget::Objects {
    GlObject texture;
    GlObject framebuffer;
    PixelSize size{};

    explicit Objects(const GlApi& gl)
        : texture(gl.GenTextures, gl.DeleteTextures), framebuffer(gl.GenFramebuffers, gl.DeleteFramebuffers) {}

    Status bind(const GlApi& gl, PixelSize wanted) {
        const int longest = std::min(max_image_side, gl.max_texture_side);
        if (wanted.width > longest || wanted.height > longest) {
            return Problem{fmt::format("cannot draw a picture of {} x {} pixels; a side can be at most {}",
                                       wanted.width, wanted.height, longest)};
        }
        gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
        if (wanted == size) {
            return {};
        }
        gl.BindTexture(GL_TEXTURE_2D, texture.name());
        gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, wanted.width, wanted.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        set_sampling(gl, GL_LINEAR, GL_LINEAR);
        gl.BindTexture(GL_TEXTURE_2D, 0);
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
        if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            size = {};
            return Problem{
                fmt::format("the graphics driver has no room for {} x {} pixels", wanted.width, wanted.height)};
        }
        size = wanted;
        return {};
    }
};

RenderTarget::RenderTarget() = default;
RenderTarget::RenderTarget(RenderTarget&& other) noexcept = default;
RenderTarget& RenderTarget::operator=(RenderTarget&& other) noexcept = default;
RenderTarget::~RenderTarget() = default;

std::uint32_t RenderTarget::gl_texture() const {
    return objects_ ? objects_->texture.name() : 0;
}

struct GlRenderer::State {
    GlApi gl;
    GlLoader loader;
    const TextureStore& store;
    TextureUploads uploads{gl, store};
    QuadBuffer buffer{gl};
    QuadShader shader{gl};
    /// Made for the first 3D scene.
    std::unique_ptr<SceneryRenderer> scenery;
    int draw_calls = 0;
    bool draws_image = false;

    State(const GlApi& api, GlLoader load, const TextureStore& textures) : gl(api), loader(load), store(textures) {}

    Status draw(const DrawList& list, RowOrder rows) {
        draw_calls = 0;
        begin_picture(gl, list, rows);
        Status status = list.scenery() != nullptr ? draw_scenery(list, rows) : Status();
        for (std::size_t first = 0; status && first < list.quads().size(); first += QuadBuffer::max_quads) {
            status = draw_quads(list, first, std::min(first + QuadBuffer::max_quads, list.quads().size()), rows);
        }
        gl.Disable(GL_SCISSOR_TEST);
        gl.BindVertexArray(0);
        gl.ActiveTexture(GL_TEXTURE0);
        return status;
    }

    Status draw_scenery(const DrawList& list, RowOrder rows) {
        if (!scenery) {
            auto made = make_scenery_renderer(gl, loader, store, uploads);
            if (!made) {
                return made.problem();
            }
            scenery = std::move(*made);
        }
        const Result<int> calls = scenery->draw(list, rows, draws_image);
        draw_calls += calls ? *calls : 0;
        return calls ? Status() : calls.problem();
    }

    Status draw_quads(const DrawList& list, std::size_t first, std::size_t end, RowOrder rows) {
        buffer.upload(list.quads().subspan(first, end - first));
        const std::span<const Batch> batches = list.batches();
        for (std::size_t i = 0; i < batches.size(); ++i) {
            const std::size_t from = std::max(first, batches[i].first_quad);
            const std::size_t to = i + 1 < batches.size() ? std::min(end, batches[i + 1].first_quad) : end;
            if (from >= to) {
                continue;
            }
            if (Status ready = shader.use(batches[i], store, list.view().target, rows); !ready) {
                return ready;
            }
            for (GLenum unit = 0; unit < batches[i].texture_count; ++unit) {
                gl.ActiveTexture(GL_TEXTURE0 + unit);
                uploads.bind(batches[i].textures[unit]);
            }
            set_blend(gl, batches[i].blend);
            buffer.draw(from - first, to - from);
            ++draw_calls;
        }
        return {};
    }
};

Result<GlRenderer> GlRenderer::create(GlLoader loader, const TextureStore& textures) {
    const auto gl = load_gl_api(loader);
    if (!gl) {
        return gl.problem();
    }
    return GlRenderer(std::make_unique<State>(*gl, loader, textures));
}

GlRenderer::GlRenderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
GlRenderer::GlRenderer(GlRenderer&& other) noexcept = default;
GlRenderer& GlRenderer::operator=(GlRenderer&& other) noexcept = default;
GlRenderer::~GlRenderer() = default;

Status GlRenderer::draw_to_window(const DrawList& list) {
    return state_->draw(list, RowOrder::bottom_first);
}

Status GlRenderer::draw_to_target(const DrawList& list, RenderTarget& target) {
    const GlApi& gl = state_->gl;
    if (!target.objects_) {
        target.objects_ = std::make_unique<RenderTarget::Objects>(gl);
    }
    Status status = target.objects_->bind(gl, list.view().target);
    if (status) {
        status = state_->draw(list, RowOrder::top_first);
    }
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    return status;
}

Result<Image> GlRenderer::draw_to_image(const DrawList& list) {
    RenderTarget target;
    state_->draws_image = true;
    const Status drawn = draw_to_target(list, target);
    state_->draws_image = false;
    if (!drawn) {
        return drawn.problem();
    }
    const GlApi& gl = state_->gl;
    gl.BindFramebuffer(GL_FRAMEBUFFER, target.objects_->framebuffer.name());
    Image image = read_pixels(gl, list.view().target, RowOrder::top_first);
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    return image;
}

Image GlRenderer::read_window(PixelSize size) {
    return read_pixels(state_->gl, size, RowOrder::bottom_first);
}

std::uint32_t GlRenderer::gl_texture(TextureId id) {
    return state_->uploads.bind(id);
}

int GlRenderer::draw_calls() const {
    return state_->draw_calls;
}

} // namespace pinwheel
