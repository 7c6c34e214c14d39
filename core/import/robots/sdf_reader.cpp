// SDFormat 1.4 to 1.11, by its pose frame semantics.
#include "core/import/robots/sdf_reader.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <set>

#include "core/base/text.h"
#include "core/import/robots/frame_graph.h"
#include "core/import/robots/resources.h"
#include "core/import/robots/urdf_reader.h"

namespace hullwalk {
namespace {

struct SdfModel {
    std::string name;
    std::shared_ptr<const Assembly> contents;
    FrameGraph::Frame frame;     // as its own element poses it
    std::string placementFrame;  // that which the pose is of, if not the model's own
};

class SdfReader {
public:
    SdfReader(Import& import, MeshReader readMesh) : import_(import), shapes_(import, readMesh) {}

    /// Of a `model` or a `world` element.
    [[nodiscard]] SdfModel read(pugi::xml_node element, const std::filesystem::path& file, std::uint32_t depth) {
        import_.checkNesting(depth);
        SdfModel own{element.attribute("name").value(), nullptr, frameOf(element, ""),
                     element.attribute("placement_frame").value()};
        FrameGraph& frames = *(own.frame.inner = std::make_shared<FrameGraph>());
        for (const pugi::xml_node link : element.children("link"))
            frames.add(link.attribute("name").value(), frameOf(link, ""));
        const std::vector<SdfModel> models = modelsIn(element, file, depth, frames);
        for (const pugi::xml_node joint : element.children("joint"))
            frames.add(joint.attribute("name").value(), frameOf(joint, fieldOf(joint, "child")));
        for (const pugi::xml_node frame : element.children("frame"))
            frames.add(frame.attribute("name").value(), frameOf(frame, fieldOf(frame, "attached_to")));
        for (const char* kind : {"actor", "population", "road"})
            for (const pugi::xml_node other : element.children(kind))
                import_.warnings.add(WarningKind::LeftOut, "actors, populations and roads were left out",
                                     attributeOf(other, "name"));

        const auto all = std::make_shared<Assembly>();
        for (const pugi::xml_node link : element.children("link"))
            if (const std::optional<glm::dmat4> pose = resolve(frameOf(link, ""), frames))
                all->add({link.attribute("name").value(), *pose, readLink(link, *pose, file, frames)}, import_);
        for (const SdfModel& model : models)
            if (const std::optional<glm::dmat4> pose = resolve(model.frame, frames))
                all->add({model.name, *pose, model.contents}, import_);
        applyState(element.child("state"), *all);
        own.contents = all;
        return own;
    }

private:
    [[nodiscard]] FrameGraph::Frame frameOf(pugi::xml_node element, std::string_view usualBase) const {
        const pugi::xml_node pose = element.child("pose");
        std::string_view base = attributeOf(pose, pose.attribute("relative_to").empty() ? "frame" : "relative_to");
        base = base.empty() ? usualBase : base;
        if (attributeOf(pose, "rotation_format") == "quat_xyzw") {
            const std::vector<double> n = numbersOf(pose.child_value(), {0, 0, 0, 0, 0, 0, 1}, pose, import_);
            return {poseOf({n[0], n[1], n[2]}, {}) * glm::mat4_cast(glm::normalize(glm::dquat(n[6], n[3], n[4], n[5]))),
                    std::string(base)};
        }
        const std::vector<double> n = numbersOf(pose.child_value(), {0, 0, 0, 0, 0, 0}, pose, import_);
        const glm::dvec3 angles(n[3], n[4], n[5]);
        return {poseOf({n[0], n[1], n[2]}, pose.attribute("degrees").as_bool() ? glm::radians(angles) : angles),
                std::string(base)};
    }

    [[nodiscard]] std::optional<glm::dmat4> resolve(const FrameGraph::Frame& frame, FrameGraph& frames) {
        const std::optional<glm::dmat4> base = frames.find(frame.relativeTo, import_);
        if (!base)
            import_.warnings.add(WarningKind::LeftOut, "what is placed by these unknown frames was left out",
                                 frame.relativeTo);
        return base ? std::optional(*base * frame.pose) : std::nullopt;
    }

    [[nodiscard]] std::shared_ptr<const Assembly> readLink(pugi::xml_node element, const glm::dmat4& linkPose,
                                                           const std::filesystem::path& file, FrameGraph& frames) {
        const auto link = std::make_shared<Assembly>();
        for (const char* kind : {"visual", "collision"}) {
            for (const pugi::xml_node one : element.children(kind)) {
                const pugi::xml_node material = one.child("material");
                const std::optional<LinkShape> shape =
                    shapes_.read(one, fieldOf(material, material.child("diffuse").empty() ? "ambient" : "diffuse"),
                                 ShapeReader::Format::Sdf, file);
                const FrameGraph::Frame frame = frameOf(one, "");
                const std::optional<glm::dmat4> pose =
                    frame.relativeTo.empty() ? linkPose * frame.pose : resolve(frame, frames);
                if (shape && pose)
                    link->add({shape->mesh, glm::inverse(linkPose) * *pose * shape->transform, shape->role}, import_);
            }
        }
        return link;
    }

    /// The nested and the included ones, each with the pose of its own frame.
    [[nodiscard]] std::vector<SdfModel> modelsIn(pugi::xml_node parent, const std::filesystem::path& file,
                                                 std::uint32_t depth, FrameGraph& frames) {
        std::vector<SdfModel> models;
        for (const pugi::xml_node element : parent.children()) {
            const std::string_view kind = element.name();
            std::optional<SdfModel> model;
            if (kind == "model")
                model = read(element, file, depth + 1);
            else if (kind == "include")
                model = included(element, file, depth + 1);
            const std::optional<glm::dmat4> placed =
                model ? resolve({glm::dmat4(1), model->placementFrame}, *model->frame.inner) : std::nullopt;
            if (!model || !placed)
                continue;
            model->frame.pose *= glm::inverse(*placed);
            frames.add(model->name, model->frame);
            if (element.attribute("merge").as_bool())
                frames.merge(model->name);
            models.push_back(std::move(*model));
        }
        return models;
    }

    /// The file itself, or that of the latest version in a model's folder.
    [[nodiscard]] std::optional<std::filesystem::path> fileOf(std::string_view uri,
                                                              const std::filesystem::path& referrer) {
        if (const std::optional<std::filesystem::path> config = findResource(uri, referrer, import_, "model.config")) {
            const XmlFile manifest(import_.read(*config), config->string(), import_);
            std::pair<double, std::string> latest(-1, "model.sdf");
            for (const pugi::xml_node entry : manifest.root().children("sdf")) {
                const std::string_view version = attributeOf(entry, "version");
                latest = std::max(latest, {parseNumber(version.substr(version.find('.') + 1)).value_or(0),
                                           std::string(trimmed(entry.child_value()))});
            }
            return findResource(latest.second, *config, import_);
        }
        const std::optional<std::filesystem::path> file = findResource(uri, referrer, import_);
        return file ? file : findResource(uri, referrer, import_, "model.sdf");
    }

    /// Nothing for a file that holds only a light.
    [[nodiscard]] std::optional<SdfModel> readIncluded(const std::filesystem::path& file, std::uint32_t depth) {
        const XmlFile xml(import_.read(file), file.string(), import_);
        if (std::string_view(xml.root().name()) == "robot") {
            SdfModel robot{xml.root().attribute("name").value(),
                           std::make_shared<Assembly>(assemblyOfUrdf(xml.root(), file, shapes_, import_)),
                           {.inner = std::make_shared<FrameGraph>()}};
            for (const auto& [link, pose] : linksOfUrdf(xml.root(), import_))
                robot.frame.inner->add(link.attribute("name").value(), {pose});
            return robot;
        }
        if (xml.root().child("model").empty() && xml.root().child("light").empty())
            import_.warnings.add(WarningKind::LeftOut, "included files that hold no model", file.string());
        if (xml.root().child("model").empty())
            return std::nullopt;
        return read(xml.root().child("model"), file, depth);
    }

    [[nodiscard]] std::optional<SdfModel> included(pugi::xml_node element, const std::filesystem::path& referrer,
                                                   std::uint32_t depth) {
        const std::optional<std::filesystem::path> file = fileOf(fieldOf(element, "uri"), referrer);
        if (!file) {
            import_.warnings.add(WarningKind::MissingFile, "models that were not found", fieldOf(element, "uri"));
            return std::nullopt;
        }
        if (!files_.contains(*file)) {
            if (!begun_.insert(*file).second)
                import_.refuse(file->string() + " includes itself, in a loop; remove that <include>");
            files_.emplace(*file, readIncluded(*file, depth));
        }
        std::optional<SdfModel> model = files_[*file];
        if (model && !fieldOf(element, "name").empty())
            model->name = fieldOf(element, "name");
        if (model && !element.child("placement_frame").empty())
            model->placementFrame = fieldOf(element, "placement_frame");
        if (const FrameGraph::Frame own = frameOf(element, ""); model && !element.child("pose").empty())
            model->frame = {own.pose, own.relativeTo, model->frame.inner};
        return model;
    }

    /// A world that Gazebo has saved keeps each model's first pose, and says here where it has been moved since.
    void applyState(pugi::xml_node state, Assembly& world) const {
        std::map<std::string_view, pugi::xml_node> states;
        for (const pugi::xml_node model : state.children("model"))
            if (!model.child("pose").empty())
                states.emplace(attributeOf(model, "name"), model);
        for (Assembly::Member& member : world.members) {
            if (const auto found = states.find(member.name); found != states.end()) {
                const pugi::xml_node model = found->second;
                const std::vector<double> scale = numbersOf(fieldOf(model, "scale"), {1, 1, 1}, model, import_);
                member.pose = glm::scale(frameOf(model, "").pose, {scale[0], scale[1], scale[2]});
            }
        }
    }

    Import& import_;
    ShapeReader shapes_;
    std::map<std::filesystem::path, std::optional<SdfModel>> files_;
    std::set<std::filesystem::path> begun_;
};

}  // namespace

void readSdf(Import& import, MeshReader readMesh) {
    const XmlFile xml(import.read(import.file), "it", import);
    const pugi::xml_node world = xml.root().child("world");
    if (!world.next_sibling("world").empty())
        import.warnings.add(WarningKind::LeftOut, "only the first of its worlds was read");
    // The root is read as a world would be, so that a lone model keeps its pose.
    const SdfModel all = SdfReader(import, readMesh).read(world.empty() ? xml.root() : world, import.file, 0);
    placeAssembly(*all.contents, all.name, true, import);
}

}  // namespace hullwalk
