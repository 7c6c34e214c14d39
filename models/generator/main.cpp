// Writes the demo gallery: hullwalk-make-demo OUT.glb
#include <iostream>

#include "core/export/glb_writer.h"
#include "core/files/files.h"
#include "models/generator/builder.h"
#include "models/generator/textures.h"

namespace hullwalk::demo {
namespace {

/// In the order of Finish.
void addMaterials(Model& model) {
    const auto plain = [&](glm::vec3 colour, float roughness) -> Material& {
        return model.materials.emplace_back(
            Material{.baseColour = {linearFromSrgb(colour), 1}, .roughness = roughness});
    };
    const auto textured = [&](Image image, float roughness) {
        plain(glm::vec3(1), roughness).baseColourMap.image = count(model.images);
        model.images.push_back(std::move(image));
    };
    plain({0.94f, 0.93f, 0.90f}, 0.9f);
    textured(floorTiles(), 0.45f);
    textured(planks(), 0.6f);
    textured(bricks(), 0.9f);
    textured(lawn(), 1);
    plain({0.84f, 0.80f, 0.72f}, 0.7f);
    plain({0.2f, 0.21f, 0.23f}, 0.5f);
    plain({0.7f, 0.85f, 0.9f}, 0.1f).baseColour.a = 0.1f;
    plain({0.93f, 0.66f, 0.36f}, 0.3f).metallic = 1;
    plain({0.17f, 0.42f, 0.46f}, 0.9f);
    plain({0.15f, 0.3f, 0.65f}, 0.2f);
    plain({1, 1, 1}, 0.5f).emissive = {0.9f, 0.7f, 0.4f};
    for (std::uint32_t picture = 0; picture < kPaintings; ++picture)
        textured(painting(static_cast<int>(picture)), 0.8f);
}

void dropUnusedImages(Model& model) {
    std::vector<bool> used(model.materials.size());
    for (const Mesh& mesh : model.meshes)
        for (const Surface& surface : mesh.surfaces)
            used[surface.material] = true;
    std::vector<Image> kept;
    for (std::size_t material = 0; material < used.size(); ++material) {
        std::uint32_t& image = model.materials[material].baseColourMap.image;
        const bool keeps = used[material] && image != kNone;
        if (keeps)
            kept.push_back(std::move(model.images[image]));
        image = keeps ? count(kept) - 1 : kNone;
    }
    model.images = std::move(kept);
}

}  // namespace
}  // namespace hullwalk::demo

int main(int argc, char** argv) try {
    using namespace hullwalk;
    if (argc != 2)
        throw Error("usage: hullwalk-make-demo FOLDER");
    const auto make = [folder = std::filesystem::path(argv[1])](const char* name, auto... parts) {
        demo::Builder builder;
        demo::addMaterials(builder.model);
        (parts(builder), ...);
        demo::dropUnusedImages(builder.model);
        writeFile(folder / name, encodeGlb(builder.model));
    };
    make("gallery.glb", demo::addBuilding, demo::addFurniture);
    make("playroom.glb", demo::addPlayroom);
    make("corridor.glb", demo::addCorridor);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
