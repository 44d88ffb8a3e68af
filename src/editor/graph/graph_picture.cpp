#include "editor/graph/graph_picture.h"

#include "editor/graph/canvas/diagram_painter.h"
#include "editor/ui/gui.h"
#include "logic/compiler/compile.h"
#include "platform/gl_context.h"

#include <GLES3/gl3.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

constexpr double longest_side = 4096;

/// What the current frame of ImGui has drawn.
Image render(PixelSize size) {
    GLuint target = 0;
    GLuint pixels = 0;
    glGenFramebuffers(1, &target);
    glGenRenderbuffers(1, &pixels);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());

    Image image = Image::filled(size, {});
    for (int y = 0; y < size.height; ++y) {
        glReadPixels(0, size.height - 1 - y, size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
    }
    glDeleteRenderbuffers(1, &pixels);
    glDeleteFramebuffers(1, &target);
    return image;
}

} // namespace

Result<Image> take_graph_picture(const Project& project, const Asset& graph) {
    const Result<GlContext> context = GlContext::offscreen();
    if (!context) {
        return context.problem();
    }
    const Graph read = read_graph(project, graph);
    const Diagram diagram = make_diagram(read, check_graph(read));
    Rect area = grown(diagram.bounds().value_or(Rect()), 28);
    // For the notes under nodes, and the captions of hidden links.
    area.max.y += has_errors(read.problems) ? 80 : 0;
    for (const Stub& stub : diagram.stubs) {
        area = joined(area, Rect::around(stub.dot, {260, 40}));
    }
    const double zoom = std::min(longest_side / std::max(area.size().x, area.size().y), 1.0);
    const PixelSize size{static_cast<int>(std::ceil(area.size().x * zoom)),
                         static_cast<int>(std::ceil(area.size().y * zoom))};
    const GraphView view{area.center(), zoom, {{}, size.vec()}};

    Gui gui;
    gui.want_graph_text(std::max(std::floor(static_cast<float>(card_metrics::text_size * zoom)), 1.0F));
    gui.restyle(1, {});
    ImGui_ImplOpenGL3_Init("#version 300 es");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    gui.begin_frame(size, 0);
    paint_diagram(Pen(view), diagram, {.selected = std::vector<bool>(diagram.cards.size())});
    gui.end_frame();
    Image image = render(size);
    ImGui_ImplOpenGL3_Shutdown();
    return image;
}

} // namespace pinwheel
