#include "core/io/scene_file.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/geometry/bounding.h"
#include "core/io/files.h"
#include "core/io/repair.h"

namespace hullwalk {
namespace fs = std::filesystem;
namespace {

using Document = nlohmann::ordered_json;

constexpr std::array<const char*, 2> kUpNames{"y", "z"};

/// One object of the file. A wrong value is an Error that names its key.
class Fields {
public:
    Fields(const Document& json, std::string place) : json_(json), place_(std::move(place)) {
        if (!json.is_object())
            throw Error(fmt::format("{} must be an object", trimmed(place_, ".")));
    }

    [[nodiscard]] std::string stored() const { return json_.dump(); }

    template <class T>
    void number(const char* key, T& target, double least, double most) const {
        if (const Document* value = find(key)) {
            require(value->is_number() && *value >= least && *value <= most, key,
                    fmt::format("a number from {} to {}", least, most));
            target = value->get<typename decltype(std::optional{target})::value_type>();
        }
    }

    template <class T>
    void plain(const char* key, T& target) const {
        if (const Document* value = find(key)) {
            require(value->type() == Document(target).type(), key, std::is_same_v<T, bool> ? "true or false" : "text");
            target = value->get<T>();
        }
    }

    template <class Choice>
    void choice(const char* key, std::span<const char* const> names, Choice& target) const {
        if (const Document* value = find(key)) {
            const auto found = std::ranges::find_if(names, [&](const char* name) { return *value == name; });
            require(found != names.end(), key, fmt::format("one of {}", fmt::join(names, ", ")));
            target = static_cast<typename decltype(std::optional{target})::value_type>(found - names.begin());
        }
    }

    [[nodiscard]] glm::dvec3 point(const char* key, const Document& value) const {
        const auto isCoordinate = [](const Document& item) {
            return item.is_number() && std::abs(item.get<double>()) < 1e12;
        };
        require(value.is_array() && value.size() == 3 && std::all_of(value.begin(), value.end(), isCoordinate), key,
                "given as [x, y, z]");
        return {value[0].get<double>(), value[1].get<double>(), value[2].get<double>()};
    }

    [[nodiscard]] glm::dvec3 pointOr(const char* key, glm::dvec3 fallback) const {
        return find(key) != nullptr ? point(key, json_[key]) : fallback;
    }

    [[nodiscard]] std::span<const Document> list(const char* key) const {
        require(find(key) == nullptr || json_[key].is_array(), key, "a list");
        return find(key) != nullptr ? std::span(json_[key].get_ref<const Document::array_t&>())
                                    : std::span<const Document>();
    }

    [[nodiscard]] Fields object(const char* key) const {
        static const Document kEmpty = Document::object();
        return {find(key) != nullptr ? json_[key] : kEmpty, place_ + key + "."};
    }

    template <class Read>
    auto each(const char* key, Read read) const {
        std::vector<decltype(read(*this))> items;
        for (const Document& item : list(key))
            items.push_back(read(Fields(item, fmt::format("{}[{}].", key, items.size()))));
        return items;
    }

    void require(bool holds, const char* key, const std::string& what) const {
        if (!holds)
            throw Error(fmt::format("{}{} must be {}", place_, key, what));
    }

private:
    [[nodiscard]] const Document* find(const char* key) const {
        return json_.contains(key) && !json_[key].is_null() ? &json_[key] : nullptr;
    }

    const Document& json_;
    std::string place_;
};

ProjectModel modelFrom(const Fields& fields) {
    ProjectModel model{.stored = fields.stored()};
    std::string file;
    fields.plain("file", file);
    fields.require(!file.empty(), "file", "the model's path");
    model.file = file;
    fields.number("unit", model.unit, 1e-12, 1e12);
    fields.choice("up", kUpNames, model.up);
    model.placement.position = fields.pointOr("position", {});
    fields.number("turn", model.placement.degrees, -360, 360);
    fields.number("scale", model.placement.scale, 1e-6, 1e6);
    return model;
}

PassRule ruleFrom(const Fields& fields) {
    PassRule rule;
    fields.plain("name", rule.pattern);
    fields.plain("passable", rule.passable);
    fields.number("occurrence", rule.occurrence, 0, 4e9);
    return rule;
}

Viewpoint viewpointFrom(const Fields& fields) {
    Viewpoint viewpoint{
        .eye = fields.pointOr("eye", {}), .forward = fields.pointOr("forward", {0, 0, -1}), .stored = fields.stored()};
    fields.plain("name", viewpoint.name);
    fields.choice("mode", kMoveModeNames, viewpoint.mode);
    return viewpoint;
}

Route routeFrom(const Fields& fields) {
    Route route{.stored = fields.stored()};
    fields.plain("name", route.name);
    fields.choice("mode", kMoveModeNames, route.mode);
    fields.number("speed", route.speed, 0.001, 1000);
    fields.plain("loop", route.loop);
    for (const Document& point : fields.list("points"))
        route.points.push_back(fields.point("points", point));
    return route;
}

Project projectFrom(const Fields& fields) {
    Project project{.models = fields.each("models", modelFrom),
                    .passRules = fields.each("passable", ruleFrom),
                    .viewpoints = fields.each("viewpoints", viewpointFrom),
                    .routes = fields.each("routes", routeFrom),
                    .stored = fields.stored()};
    fields.require(!project.models.empty(), "models", "a list of at least one model");
    const Fields volumes = fields.object("volumes");
    volumes.choice("kind", kVolumeKindNames, project.volumes.kind);
    volumes.number("tolerance", project.volumes.tolerance, 0, 1000);
    volumes.number("planes", project.volumes.maxPlanes, kLeastPlaneBudget, 256);
    const Fields body = fields.object("body");
    for (const BodyFigure& figure : kBodyFigures)
        body.number(figure.name, project.body.*figure.value, figure.least, figure.most);
    body.plain("autoCrouch", project.body.autoCrouch);
    return project;
}

/// The shortest decimal that gives this float back, in place of its double's seventeen digits.
double asDecimal(float value) {
    return parseNumber(fmt::format("{}", value)).value_or(0);
}

Document pointList(glm::dvec3 point) {
    point = glm::round(point * 1e5) / 1e5 + 0.0;
    return {point.x, point.y, point.z};
}

/// The known keys over the stored ones. A null removes its key.
Document over(const std::string& stored, const Document& known) {
    Document json = stored.empty() ? Document::object() : Document::parse(stored);
    json.merge_patch(known);
    return json;
}

Document rulesOver(const std::string& stored, std::span<const PassRule> rules) {
    const Document before = over(stored, Document::object()).value("passable", Document());
    Document list = Document::array();
    for (const PassRule& rule : rules) {
        const auto same = std::find_if(before.begin(), before.end(), [&](const Document& item) {
            return ruleFrom({item, ""}) == rule;
        });
        list.push_back(over(same != before.end() ? same->dump() : "",
                            {{"name", rule.pattern},
                             {"occurrence", rule.occurrence ? Document(*rule.occurrence) : Document()},
                             {"passable", rule.passable}}));
    }
    return list;
}

/// Indented, with each list of numbers on one line.
std::string laidOut(const Document& json, const std::string& indent) {
    if (json.empty() || !json.is_structured() || (json.is_array() && json[0].is_number()))
        return json.dump();
    std::string text;
    for (const auto& [key, value] : json.items())
        text += fmt::format("{}\n{}  {}{}", text.empty() ? "" : ",", indent,
                            json.is_object() ? Document(key).dump() + ": " : "", laidOut(value, indent + "  "));
    return fmt::format("{}{}\n{}{}", json.is_object() ? '{' : '[', text, indent, json.is_object() ? '}' : ']');
}

fs::path folderOf(const fs::path& file) {
    return fs::weakly_canonical(fs::absolute(file)).parent_path();
}

}  // namespace

bool isSceneFile(const fs::path& file) {
    return extensionOf(file) == ".hullwalk";
}

Project readSceneFile(const fs::path& file) {
    const std::string text = decodeText(readFile(file));
    Project project;
    try {
        const Document json = Document::parse(text, [](int depth, Document::parse_event_t, Document&) {
            return depth < 100 ? true : throw Error("it is nested too deeply");
        });
        const Fields fields(json, "");
        int version = 0;
        fields.number("version", version, 1, 1e9);
        fields.require(version > 0, "version", "given");
        if (version > kSceneFileVersion)
            throw LoadError(
                file, fmt::format("it is of version {}, and this hullwalk reads up to {}; open it with a newer one",
                                  version, kSceneFileVersion));
        project = projectFrom(fields);
    } catch (const LoadError&) {
        throw;
    } catch (const std::exception& error) {
        const std::string_view cause = error.what();
        throw LoadError(file, fmt::format("{}; mend it in a text editor",
                                          cause.starts_with('[') ? cause.substr(cause.find("] ") + 2) : cause));
    }
    for (ProjectModel& model : project.models) {
        const fs::path written = model.file;
        model.file = (folderOf(file) / written).lexically_normal();
        if (std::error_code ignored; !fs::exists(model.file, ignored))
            throw LoadError(
                file,
                fmt::format("its model \"{}\" is not at {}; move the model back, or mend that path in a text editor",
                            written.string(), model.file.string()));
    }
    return project;
}

std::string sceneFileText(const Project& project, const fs::path& file) try {
    const VolumeSettings& volumes = project.volumes;
    Document json{{"version", kSceneFileVersion},
                  {"models", Document::array()},
                  {"volumes",
                   {{"kind", kVolumeKindNames[static_cast<std::size_t>(volumes.kind)]},
                    {"tolerance", volumes.tolerance ? Document(asDecimal(*volumes.tolerance)) : Document()},
                    {"planes", volumes.maxPlanes}}},
                  {"body", Document::object()},
                  {"passable", rulesOver(project.stored, project.passRules)},
                  {"viewpoints", Document::array()},
                  {"routes", Document::array()}};
    for (const BodyFigure& figure : kBodyFigures)
        json["body"][figure.name] = asDecimal(project.body.*figure.value);
    json["body"]["autoCrouch"] = project.body.autoCrouch;
    for (const ProjectModel& model : project.models) {
        const fs::path whole = fs::weakly_canonical(fs::absolute(model.file).parent_path()) / model.file.filename();
        json["models"].push_back(
            over(model.stored, {{"file", whole.lexically_relative(folderOf(file)).generic_string()},
                                {"unit", model.unit ? Document(*model.unit) : Document()},
                                {"up", model.up ? Document(kUpNames[static_cast<std::size_t>(*model.up)]) : Document()},
                                {"position", pointList(model.placement.position)},
                                {"turn", model.placement.degrees},
                                {"scale", model.placement.scale}}));
    }
    for (const Viewpoint& viewpoint : project.viewpoints)
        json["viewpoints"].push_back(
            over(viewpoint.stored, {{"name", viewpoint.name},
                                    {"mode", kMoveModeNames[static_cast<std::size_t>(viewpoint.mode)]},
                                    {"eye", pointList(viewpoint.eye)},
                                    {"forward", pointList(viewpoint.forward)}}));
    for (const Route& route : project.routes) {
        Document points = Document::array();
        std::ranges::transform(route.points, std::back_inserter(points), pointList);
        json["routes"].push_back(over(route.stored, {{"name", route.name},
                                                     {"mode", kMoveModeNames[static_cast<std::size_t>(route.mode)]},
                                                     {"speed", asDecimal(route.speed)},
                                                     {"loop", route.loop},
                                                     {"points", points}}));
    }
    return laidOut(over(project.stored, json), "") + '\n';
} catch (const Document::type_error&) {
    throw SaveError(file, "a model's path is not valid UTF-8; rename the model or its folder");
}

void writeSceneFile(const Project& project, const fs::path& file) {
    if (std::ranges::any_of(project.models, [](const ProjectModel& model) { return model.made != nullptr; }))
        throw SaveError(file, "its maze is not in a file yet; save that first, in the Maze panel");
    writeFile(file, sceneFileText(project, file));
}

}  // namespace hullwalk
