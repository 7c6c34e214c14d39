#include "core/project/project_flags.h"

#include "core/export/findings/bcf.h"
#include "core/files/files.h"
#include "core/import/maze/maze.h"
#include "core/project/scene_file.h"
#include "core/project/shared_viewpoints.h"

namespace hullwalk {

namespace {

Project projectOfFiles(std::span<const std::filesystem::path> files) {
    const auto sources = std::ssize(files) - std::ranges::count_if(files, isBcfFile);
    Project project;
    std::vector<Viewpoint> topics;
    for (const std::filesystem::path& file : files) {
        if (sources == 0)
            throw LoadError(file, "a BCF file holds only viewpoints; name its model too");
        if (isBcfFile(file))
            std::ranges::copy(readViewpoints(file), std::back_inserter(topics));
        else if (!isSceneFile(file))
            project.models.push_back({.file = file, .georeferenced = !project.models.empty()});
        else if (sources == 1)
            project = readSceneFile(file);
        else
            throw LoadError(file, "a scene file cannot be joined with other files; open it alone, and then add models");
    }
    project.viewpoints.insert(project.viewpoints.end(), topics.begin(), topics.end());
    return project;
}

}  // namespace

Project projectFor(std::span<const std::filesystem::path> files, const ProjectFlags& flags) {
    Project project = projectOfFiles(files);
    const auto override = [](auto& target, const auto& given) {
        if (given)
            target = *given;
    };
    for (ProjectModel& model : project.models) {
        override(model.unit, flags.load.unit);
        override(model.up, flags.load.up);
    }
    if (!flags.colliders.empty()) {
        ProjectModel& added = project.models.emplace_back(
            ProjectModel{.file = flags.colliders, .unit = flags.load.unit, .up = flags.load.up, .colliders = true});
        override(added.unit, flags.colliderLoad.unit);
        override(added.up, flags.colliderLoad.up);
        project.volumes.kind = VolumeKind::Given;
    }
    override(project.volumes.kind, flags.kind);
    override(project.volumes.tolerance, flags.tolerance);
    override(project.volumes.clearance, flags.clearance);
    for (const glm::dvec3& place : flags.keepFree)
        if (std::ranges::count(project.volumes.keepFree, place) == 0)
            project.volumes.keepFree.push_back(place);
    override(project.volumes.maxPlanes, flags.maxPlanes);
    override(project.volumes.index, flags.index);
    project.passRules.insert(project.passRules.end(), flags.passRules.begin(), flags.passRules.end());

    WalkSettings& body = project.body;
    if (flags.body)
        body = kBodies[*flags.body];
    const float eyeShare = body.eyeHeight / body.height;
    for (std::size_t parameter = 0; parameter < kBodyParameters.size(); ++parameter) {
        const BodyParameter& known = kBodyParameters[parameter];
        if (flags.parameters[parameter])
            body.*known.value = std::max(*flags.parameters[parameter], static_cast<float>(known.least));
        // The eye comes after the height, and follows it unless it is given too.
        if (flags.parameters[parameter] && known.value == &WalkSettings::height)
            body.eyeHeight = eyeShare * body.height;
    }
    body.autoCrouch |= flags.autoCrouch;
    return project;
}

MoveSettings movementFor(const ProjectFlags& flags, const Project& project) {
    MoveMode mode = !project.models.empty() && isMazeFile(project.models[0].file) ? MoveMode::Walk : MoveMode::Fly;
    if (!project.viewpoints.empty())
        mode = project.viewpoints[0].mode;
    return {flags.mode.value_or(mode), {flags.parameters[0].value_or(FlySettings().radius), flags.probe}, project.body};
}

MoveSettings movementIn(const Scene& scene, const ProjectFlags& flags, const Project& project) {
    constexpr float kSmallestRoom = 3;  // m across
    MoveSettings settings = movementFor(flags, project);
    if (const float size = scene.content().diagonal(); size < kSmallestRoom && !flags.parameters[0])
        settings.fly.radius = std::max(0.001f, 0.03f * size);
    return settings;
}

Cache::Settings cacheFor(const ProjectFlags& flags) {
    return {.folder = flags.noCache ? "" : userFolder("XDG_CACHE_HOME", ".cache"), .leastSeconds = flags.cacheAfter};
}

}  // namespace hullwalk
