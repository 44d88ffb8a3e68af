#pragma once

#include "render/gl/api.h"
#include "render/texture_store.h"

namespace pinwheel {

/// Which row of the picture a framebuffer keeps first. A window's is the bottom one.
enum class RowOrder : std::uint8_t { top_first, bottom_first };

/// The program that draws the quads of a `QuadBuffer`, in one variant for each number of textures in a batch.
class QuadShader {
public:
    explicit QuadShader(const GlApi& gl) : gl_(gl) {}
    QuadShader(const QuadShader&) = delete;
    ~QuadShader();

    /// Compiles the variant when it is first needed. The batch's textures belong on the units from 0 up.
    Status use(const Batch& batch, const TextureStore& store, PixelSize target, RowOrder rows);

private:
    struct Variant {
        GLuint program = 0;
        GLint to_clip = -1;
        GLint sheets = -1;
    };

    Result<Variant> compile(std::size_t texture_count) const;

    const GlApi& gl_;
    std::array<Variant, Batch::max_textures + 1> variants_{};
};

} // namespace pinwheel
