#include "app/render/surface_pass.h"

#include <numeric>

namespace hullwalk {
namespace {

constexpr glm::vec4 kSelectionTint{1.0f, 0.62f, 0.1f, 0.35f};

// m. A one-sided picture with its back to the eye, such as the far face of a sign, gives way to what is just behind it.
constexpr float kSetBack = 0.15f;

bool isMirrored(const SceneObject& object) {
    return glm::determinant(glm::mat3(object.transform)) < 0;
}

/// Objects with the same key can be drawn together.
std::pair<std::uintptr_t, bool> batchKey(const SceneObject& object) {
    return {reinterpret_cast<std::uintptr_t>(object.mesh), isMirrored(object)};
}

std::string macrosFor(const Material& material) {
    constexpr std::array kMapMacros{" BASE_COLOUR_MAP", " NORMAL_MAP", " EMISSIVE_MAP", " METALLIC_ROUGHNESS_MAP"};
    constexpr std::array kAlphaMacros{"", " ALPHA_MASK", " ALPHA_BLEND"};
    std::string macros = kAlphaMacros[static_cast<std::size_t>(material.alphaMode)];
    for (std::size_t map = 0; map < kMapMacros.size(); ++map)
        if (mapsOf(material)[map]->image != kNone)
            macros += kMapMacros[map];
    return macros;
}

void setMaterial(const Program& program, const Material& material) {
    program.set("baseColour", material.baseColour);
    program.set("emissive", material.emissive);
    program.set("finish", glm::vec3(material.metallic, material.roughness, material.alphaCutoff));
    constexpr std::array kSamplers{"baseColourMap", "normalMap", "emissiveMap", "metallicRoughnessMap"};
    std::array<glm::mat3, 4> transforms{};
    for (std::size_t map = 0; map < kSamplers.size(); ++map) {
        program.set(kSamplers[map], static_cast<int>(map));
        transforms[map] = mapsOf(material)[map]->transform;
    }
    program.set("mapTransforms", transforms);
}

}  // namespace

void SurfacePass::setScene(const Scene& scene) {
    solid_.clear();
    glass_.clear();
    scene_ = scene;
    std::erase_if(models_, [&](const auto& entry) {
        return std::none_of(scene.models().begin(), scene.models().end(),
                            [&](const auto& model) { return model.get() == entry.first; });
    });
    for (const std::shared_ptr<const Model>& model : scene.models())
        models_.try_emplace(model.get(), model);
    byMesh_.resize(scene.objects().size());
    std::iota(byMesh_.begin(), byMesh_.end(), 0);
    std::stable_sort(byMesh_.begin(), byMesh_.end(), [&](std::uint32_t a, std::uint32_t b) {
        return batchKey(scene.objects()[a]) < batchKey(scene.objects()[b]);
    });
}

void SurfacePass::gather(const View& view, const Projection& projection) {
    projection_ = projection;
    std::vector<std::uint32_t> shown;
    std::vector<Instance> instances;
    for (const std::uint32_t index : byMesh_) {
        const SceneObject& object = scene_.objects()[index];
        if (view.hides(index) || !projection.mayShow(object.bounds))
            continue;
        shown.push_back(index);
        instances.push_back(
            {glm::mat3x4(glm::transpose(object.transform)), index == view.selected ? kSelectionTint : glm::vec4(0)});
    }
    fillBuffer(GL_ARRAY_BUFFER, instances_, instances, GL_STREAM_DRAW);

    solid_.clear();
    glass_.clear();
    for (std::uint32_t first = 0, end = 0; first < shown.size(); first = end) {
        while (end < shown.size() && batchKey(scene_.objects()[shown[end]]) == batchKey(scene_.objects()[shown[first]]))
            ++end;
        addDraws(std::span(shown).subspan(first, end - first), first);
    }
    // A fixed order, so that coincident faces never trade places as the camera moves.
    std::stable_sort(solid_.begin(), solid_.end(),
                     [](const Draw& a, const Draw& b) { return std::less()(&a.material(), &b.material()); });
    std::stable_sort(glass_.begin(), glass_.end(),
                     [](const Draw& a, const Draw& b) { return a.distance > b.distance; });
}

void SurfacePass::addDraws(std::span<const std::uint32_t> objects, std::uint32_t firstInstance) {
    const SceneObject& first = scene_.objects()[objects[0]];
    for (const Surface& surface : first.mesh->surfaces) {
        Draw draw{&models_.at(first.model), first.mesh, &surface, firstInstance, count(objects), isMirrored(first), 0};
        if (draw.material().alphaMode != AlphaMode::Blend) {
            solid_.push_back(draw);
            continue;
        }
        const glm::vec3 middle = first.mesh->boundsOf(surface).centre();
        draw.instanceCount = 1;
        for (const std::uint32_t object : objects) {
            draw.distance = glm::distance(transformed(scene_.objects()[object].transform, middle), projection_.eye);
            glass_.push_back(draw);
            ++draw.firstInstance;
        }
    }
}

void SurfacePass::draw(Programs& programs, const Shading& shading, std::span<const Draw> draws) const {
    constexpr GLuint kFirstLocation = 4;
    const Material* material = nullptr;
    const Program* program = nullptr;
    float setBack = 0;
    for (const Draw& draw : draws) {
        if (material != &draw.material()) {
            material = &draw.material();
            program = &programs.use("surface.vert", shading.fragmentShader, shading.macros + macrosFor(*material));
            program->set("viewProjection", projection_.matrix);
            program->set("eye", projection_.eye);
            setMaterial(*program, *material);
            // Buildings are full of faces in one plane. A hair's breadth for each material keeps them from flickering.
            setBack = shading.fromTheEye ? std::min(1e-4f, 1e-5f * scene_.bounds().diagonal()) *
                                               static_cast<float>(draw.surface->material % 7)
                                         : 0;
            program->set("setBack", setBack);
            shading.prepare(*program);
            draw.model->bind();
            draw.model->bindMaps(*material);
            glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
        }
        for (GLuint row = 0; row < 4; ++row) {
            setAttribute(kFirstLocation + row, 4, GL_FLOAT, sizeof(Instance),
                         draw.firstInstance * sizeof(Instance) + row * sizeof(glm::vec4));
            glVertexAttribDivisor(kFirstLocation + row, 1);
        }
        if (shading.fromTheEye && material->oneSided && material->baseColourMap.image != kNone) {
            glEnable(GL_CULL_FACE);
            glFrontFace(draw.mirrored ? GL_CW : GL_CCW);
            glCullFace(GL_FRONT);
            program->set("setBack", kSetBack);
            draw.model->draw(*draw.mesh, *draw.surface, static_cast<GLsizei>(draw.instanceCount));
            program->set("setBack", setBack);
            glCullFace(GL_BACK);
        }
        draw.model->draw(*draw.mesh, *draw.surface, static_cast<GLsizei>(draw.instanceCount));
        glDisable(GL_CULL_FACE);
    }
    for (GLuint unit = 0; unit < 4; ++unit)
        glBindSampler(unit, 0);
}

}  // namespace hullwalk
