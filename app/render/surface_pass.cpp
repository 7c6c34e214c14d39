#include "app/render/surface_pass.h"

#include <numeric>
#include <utility>

namespace hullwalk {
namespace {

using Draw = DrawList::Draw;
using Instance = DrawList::Instance;

/// m; how much farther the material's faces count when they are seen from behind. Then they take a draw of their own.
float setBackOfBacks(const Material& material, float hair) {
    // A one-sided picture, such as the far face of a sign, gives way to what is just behind it.
    if (hair > 0 && material.oneSided && material.baseColourMap.image != kNone)
        return 0.15f;
    return material.backed ? 20 * hair : 0;
}

std::string macrosFor(const Material& material) {
    constexpr std::array kMapMacros{" BASE_COLOUR_MAP",        " NORMAL_MAP",    " EMISSIVE_MAP",
                                    " METALLIC_ROUGHNESS_MAP", " OCCLUSION_MAP", " TRANSMISSION_MAP"};
    constexpr std::array kAlphaMacros{"", " ALPHA_MASK", " ALPHA_BLEND"};
    std::string macros = kAlphaMacros[static_cast<std::size_t>(material.alphaMode)];
    unsigned secondUvs = 0;
    for (std::size_t map = 0; map < kMapMacros.size(); ++map) {
        if (mapsOf(material)[map]->image != kNone)
            macros += kMapMacros[map];
        secondUvs |= mapsOf(material)[map]->secondUvs ? 1U << map : 0;
    }
    return macros + (material.unlit ? " UNLIT" : "") + " SECOND_UVS=" + std::to_string(secondUvs);
}

void setMaterial(const Program& program, const Material& material) {
    program.set("baseColour", material.baseColour);
    program.set("emissive", material.emissive);
    program.set("finish", glm::vec3(material.metallic, material.roughness, material.alphaCutoff));
    program.set("strengths", glm::vec3(material.normalScale, material.occlusionStrength, material.transmission));
    constexpr std::array kSamplers{"baseColourMap",        "normalMap",    "emissiveMap",
                                   "metallicRoughnessMap", "occlusionMap", "transmissionMap"};
    std::array<glm::mat3, kMaterialMaps> transforms{};
    for (std::size_t map = 0; map < kSamplers.size(); ++map) {
        program.set(kSamplers[map], static_cast<int>(map));
        transforms[map] = mapsOf(material)[map]->transform;
    }
    program.set("mapTransforms", transforms);
}

/// They share their material and their instances.
void drawTogether(std::span<const Draw> draws) {
    std::vector<GLsizei> sizes;
    std::vector<const void*> offsets;
    std::vector<GLint> firstVertices;
    for (const Draw& draw : draws) {
        sizes.push_back(static_cast<GLsizei>(3 * draw.level.triangleCount));
        offsets.push_back(bufferOffset(draw.level.firstTriangle * sizeof(glm::uvec3)));
        firstVertices.push_back(draw.firstVertex);
    }
    if (draws[0].instanceCount == 1) {
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, sizes.data(), GL_UNSIGNED_INT, offsets.data(),
                                      static_cast<GLsizei>(draws.size()), firstVertices.data());
        return;
    }
    for (std::size_t i = 0; i < draws.size(); ++i)
        glDrawElementsInstancedBaseVertex(GL_TRIANGLES, sizes[i], GL_UNSIGNED_INT, offsets[i],
                                          static_cast<GLsizei>(draws[0].instanceCount), firstVertices[i]);
}

}  // namespace

void SurfacePass::gather(const View& view, const Projection& projection) {
    projection_ = projection;
    section_ = view.section;
    asBefore_ = view.asBefore;
    drawn_ = 0;
    list.gather(view, projection);
    fillBuffer(GL_ARRAY_BUFFER, instances_, list.instances(), GL_STREAM_DRAW);
}

void SurfacePass::drawSolid(Programs& programs, const Shading& shading, std::optional<glm::ivec2> readable) {
    const auto trianglesIn = [](auto first, auto end) {
        return std::transform_reduce(first, end, std::size_t{0}, std::plus(), std::mem_fn(&Draw::triangles));
    };
    std::vector<Draw> waiting(list.solid().begin(), list.solid().end());
    const auto dropHidden = [&] {
        std::erase_if(waiting, [&](const Draw& one) { return depths_.hides(one.bounds, projection_); });
    };
    if (!asBefore_ || !shading.fromTheEye)
        depths_.clear();
    dropHidden();
    // Reading the depths takes as long as drawing some ten thousand triangles.
    for (std::size_t round = 12'000; !waiting.empty(); round *= 3) {
        auto end = waiting.end();
        if (readable && trianglesIn(waiting.begin(), end) > round + 20'000) {
            std::size_t taken = 0;
            end = std::ranges::find_if(
                waiting, [&](const Draw& one) { return std::exchange(taken, taken + one.triangles()) >= round; });
        }
        std::stable_sort(waiting.begin(), end, [](const Draw& a, const Draw& b) {
            return a.model != b.model ? std::less()(a.model, b.model) : a.material < b.material;
        });
        draw(programs, shading, {waiting.begin(), end});
        waiting.erase(waiting.begin(), end);
        if (!waiting.empty()) {
            depths_.read(*readable);
            dropHidden();
        }
    }
}

void SurfacePass::draw(Programs& programs, const Shading& shading, std::span<const Draw> draws) {
    for (const Draw& draw : draws)
        drawn_ += draw.triangles();
    constexpr GLuint kFirstLocation = 4;
    const Material* material = nullptr;
    const Program* program = nullptr;
    const float hair = shading.fromTheEye ? std::min(1e-4f, 1e-5f * scene().bounds().diagonal()) : 0;
    float setBack = 0;
    for (auto next = draws.begin(); next != draws.end();) {
        const auto first = next;
        const Draw& draw = *first;
        next = std::find_if(first, draws.end(), [&](const Draw& other) {
            return other.material != draw.material || other.firstInstance != draw.firstInstance;
        });
        if (const Material& own = draw.model->model().materials[draw.material]; material != &own) {
            material = &own;
            program = &programs.use("surface.vert", shading.fragmentShader, shading.macros + macrosFor(*material));
            program->set("viewProjection", projection_.matrix);
            program->set("eye", projection_.eye);
            program->set("section", section_);
            setMaterial(*program, *material);
            // Buildings are full of faces in one plane. A hair's breadth for each material keeps them from flickering.
            setBack = hair * static_cast<float>(draw.material % 7);
            program->set("setBack", setBack);
            shading.prepare(*program);
            draw.model->bind();
            draw.model->bindMaps(*material);
            glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
        }
        for (GLuint row = 0; row < sizeof(Instance) / sizeof(glm::vec4); ++row) {
            setAttribute(kFirstLocation + row, 4, GL_FLOAT, sizeof(Instance),
                         draw.firstInstance * sizeof(Instance) + row * sizeof(glm::vec4));
            glVertexAttribDivisor(kFirstLocation + row, 1);
        }
        if (const float behind = setBackOfBacks(*material, hair); behind > 0) {
            glEnable(GL_CULL_FACE);
            glFrontFace(draw.mirrored ? GL_CW : GL_CCW);
            glCullFace(GL_FRONT);
            program->set("setBack", behind + setBack);
            drawTogether({first, next});
            program->set("setBack", setBack);
            glCullFace(GL_BACK);
        }
        drawTogether({first, next});
        glDisable(GL_CULL_FACE);
    }
    for (GLuint unit = 0; unit < kMaterialMaps; ++unit)
        glBindSampler(unit, 0);
}

}  // namespace hullwalk
