#include "app/viewer/preferences_file.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/files/files.h"

namespace hullwalk {
namespace fs = std::filesystem;
namespace {

using Json = nlohmann::json;

constexpr std::array kSideKeys{"leftPanel", "rightPanel"};

float within(const Json& json, const char* key, float fallback, glm::vec2 range) {
    return std::clamp(json.value(key, fallback), range.x, range.y);
}

Preferences preferencesFrom(const Json& json) {
    Preferences result;
    result.degrees = within(json, "fieldOfView", result.degrees, Preferences::kDegreesRange);
    result.sensitivity = within(json, "sensitivity", result.sensitivity, Preferences::kSensitivityRange);
    result.textScale = within(json, "textScale", result.textScale, Preferences::kTextScaleRange);
    result.invertLook = json.value("invertLook", result.invertLook);
    result.refineWhenStill = json.value("refineWhenStill", result.refineWhenStill);
    result.creases = json.value("creases", result.creases);
    result.showPanels = json.value("showPanels", result.showPanels);
    const auto* quality = std::find(kQualityNames.begin(), kQualityNames.end(), json.value("quality", ""));
    if (quality != kQualityNames.end())
        result.quality = static_cast<Quality>(quality - kQualityNames.begin());
    const auto* panels = std::find(kPanelSetNames.begin(), kPanelSetNames.end(), json.value("panels", ""));
    if (panels != kPanelSetNames.end())
        result.panelSet = static_cast<PanelSet>(panels - kPanelSetNames.begin());
    for (const std::string& file : json.value("recentFiles", std::vector<std::string>()))
        result.recentFiles.emplace_back(file);
    for (std::size_t side = 0; side < kSideKeys.size(); ++side) {
        const Json stored = json.value(kSideKeys[side], Json::object());
        SidePanel& panel = result.sides[side];
        panel = {within(stored, "width", panel.width, SidePanel::kWidthRange),
                 within(stored, "upperShare", panel.upperShare, SidePanel::kUpperShareRange),
                 stored.value("folded", panel.folded)};
    }
    const Json keys = json.value("keys", Json::object());
    for (std::size_t action = 0; action < kActions.size(); ++action) {
        if (!keys.contains(kActions[action].id))
            continue;
        std::vector<int>& bound = result.keys[static_cast<Action>(action)] =
            keys[kActions[action].id].get<std::vector<int>>();
        std::erase_if(bound, [](int key) { return static_cast<std::size_t>(key) >= Preferences::kKeyCodes; });
    }
    return result;
}

Json storedIn(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) ? Json::parse(readFile(file), nullptr, false) : Json::object();
}

}  // namespace

fs::path preferencesPath() {
    return userFolder("XDG_CONFIG_HOME", ".config") / "settings.json";
}

Preferences loadPreferences(const fs::path& file, std::string& notice) {
    try {
        return preferencesFrom(storedIn(file));
    } catch (const Json::exception&) {
        const fs::path aside = unusedName(file.string() + ".damaged");
        std::error_code problem;
        fs::rename(file, aside, problem);
        notice = "The settings were damaged, so the defaults apply. The old ones are in " +
                 (problem ? file : aside).string();
    } catch (const LoadError& error) {
        notice = std::string("The default settings apply: ") + error.what();
    }
    return {};
}

void savePreferences(const Preferences& preferences, const fs::path& file) {
    Json json = storedIn(file);
    if (!json.is_object())
        json = Json::object();
    json.emplace("version", 1);
    json.update(
        {{"fieldOfView", preferences.degrees},
         {"sensitivity", preferences.sensitivity},
         {"textScale", preferences.textScale},
         {"invertLook", preferences.invertLook},
         {"refineWhenStill", preferences.refineWhenStill},
         {"creases", preferences.creases},
         {"showPanels", preferences.showPanels},
         {"panels", kPanelSetNames[static_cast<std::size_t>(preferences.panelSet)]},
         {"quality", preferences.quality ? kQualityNames[static_cast<std::size_t>(*preferences.quality)] : "automatic"},
         {"recentFiles", std::vector<std::string>(preferences.recentFiles.begin(), preferences.recentFiles.end())}});
    for (std::size_t side = 0; side < kSideKeys.size(); ++side) {
        const SidePanel& panel = preferences.sides[side];
        json[kSideKeys[side]].merge_patch(
            {{"width", panel.width}, {"upperShare", panel.upperShare}, {"folded", panel.folded}});
    }
    json["keys"] = json["keys"].is_object() ? json["keys"] : Json::object();
    for (const ActionText& action : kActions)
        json["keys"].erase(action.id);
    for (const auto& [action, keys] : preferences.keys)
        json["keys"][kActions[static_cast<std::size_t>(action)].id] = keys;
    std::error_code reportedByTheWrite;
    fs::create_directories(file.parent_path(), reportedByTheWrite);
    writeFile(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace hullwalk
