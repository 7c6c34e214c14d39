#include "app/render/surface_pass.h"

#include <numeric>

namespace hullwalk {
namespace {

constexpr glm::vec4 kSelectionTint{1.0f, 0.62f, 0.1f, 0.35f};
constexpr glm::vec4 kCulpritTint{1.0f, 0.25f, 0.2f, 0.22f};

// m. A one-sided picture with its back to the eye, such as the far face of a sign, gives way to what is just behind it.
constexpr float kSetBack = 0.15f;

glm::vec4 tintOf(std::uint32_t object, const View& view) {
    if (object == view.selected)
        return kSelectionTint;
    return object == view.culprit ? kCulpritTint : glm::vec4(0);
}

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
    section_ = view.section;
    placed_.clear();
    solid_.clear();
    glass_.clear();
    for (std::size_t next = 0; next < byMesh_.size();) {
        const SceneObject& leader = scene_.objects()[byMesh_[next]];
        const std::uint32_t first = count(placed_);
        for (; next < byMesh_.size() && batchKey(scene_.objects()[byMesh_[next]]) == batchKey(leader); ++next) {
            const std::uint32_t index = byMesh_[next];
            const SceneObject& object = scene_.objects()[index];
            if (!view.hides(index) && !object.collider && projection.mayShow(object.bounds))
                placed_.push_back({glm::mat3x4(glm::transpose(object.transform)), tintOf(index, view)});
        }
        addDraws(*leader.model, *leader.mesh, first, isMirrored(leader));
    }
    for (const PropBatch& batch : view.props)
        addProps(batch);
    fillBuffer(GL_ARRAY_BUFFER, instances_, placed_, GL_STREAM_DRAW);

    // A fixed order, so that coincident faces never trade places as the camera moves.
    std::stable_sort(solid_.begin(), solid_.end(),
                     [](const Draw& a, const Draw& b) { return std::less()(&a.material(), &b.material()); });
    std::stable_sort(glass_.begin(), glass_.end(),
                     [](const Draw& a, const Draw& b) { return a.distance > b.distance; });
}

void SurfacePass::addProps(const PropBatch& batch) {
    if (batch.props.empty())
        return;
    models_.try_emplace(batch.model.get(), batch.model);
    const Box own = boundsOf(batch.mesh->positions);
    const std::uint32_t first = count(placed_);
    for (const Prop& prop : batch.props) {
        const glm::mat3 linear(prop.transform);
        const glm::vec3 half =
            glm::mat3(glm::abs(linear[0]), glm::abs(linear[1]), glm::abs(linear[2])) * (0.5f * own.size());
        const glm::vec3 middle = transformed(prop.transform, own.centre());
        if (projection_.mayShow({middle - half, middle + half}))
            placed_.push_back({glm::mat3x4(glm::transpose(prop.transform)), glm::vec4(0), {prop.paint, 1}});
    }
    addDraws(*batch.model, *batch.mesh, first, glm::determinant(batch.props[0].transform) < 0);
}

void SurfacePass::addDraws(const Model& model, const Mesh& mesh, std::uint32_t first, bool mirrored) {
    if (first == placed_.size())
        return;
    for (const Surface& surface : mesh.surfaces) {
        Draw draw{&models_.at(&model), &mesh, &surface, first, count(placed_) - first, mirrored, 0};
        if (draw.material().alphaMode != AlphaMode::Blend) {
            solid_.push_back(draw);
            continue;
        }
        const glm::vec4 middle(mesh.boundsOf(surface).centre(), 1);
        for (draw.instanceCount = 1; draw.firstInstance < placed_.size(); ++draw.firstInstance) {
            draw.distance = glm::distance(middle * placed_[draw.firstInstance].rows, projection_.eye);
            glass_.push_back(draw);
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
            program->set("section", section_);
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
        for (GLuint row = 0; row < sizeof(Instance) / sizeof(glm::vec4); ++row) {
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
