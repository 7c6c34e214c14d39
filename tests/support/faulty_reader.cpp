#include "tests/support/faulty_reader.h"

#include <unistd.h>

#include <csignal>

#include "core/files/files.h"
#include "core/import/common/model_file.h"

namespace hullwalk::test {

Model readOrMisbehave(const std::filesystem::path& file, const LoadOptions& options, const MeshesKnown& known) {
    const std::string fault = extensionOf(file);
    if (fault == ".crash")
        std::raise(SIGSEGV);
    if (fault == ".shrinks") {
        const ModelFile model(Import{.file = file});
        std::filesystem::resize_file(file, 0);
        return {.unit = static_cast<double>(model.bytes().back())};
    }
    if (fault == ".hang") {
        writeFile(file, std::to_string(getpid()));
        pause();
    }
    if (fault == ".killed") {
        AtomicFile out(file);
        out.write(std::string(100'000, 'n'));
        std::raise(SIGKILL);
    }
    if (fault == ".fickle" || fault == ".stray" || fault == ".nan") {
        const Mesh large{.positions = std::vector<glm::vec3>(400'000), .triangles = std::vector<glm::uvec3>(9000)};
        known(std::array{large, large, large});
        Model model{.meshes = {{.positions = {{1, 2, 3}}}, large}};
        model.meshes[1].triangles.back().z = fault == ".stray" ? 400'000 : 399'999;
        model.meshes[1].positions.back().z = fault == ".nan" ? NAN : 7;
        return model;
    }
    if (fault == ".hog")
        return {.nodes = std::vector<Node>(30'000'000)};
    return fault == ".nonsense" ? Model{.objects = {{.mesh = 4}}} : readModelFile(file, options, known);
}

}  // namespace hullwalk::test
