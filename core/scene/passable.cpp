#include "core/scene/passable.h"

#include <fnmatch.h>

#include <map>

namespace hullwalk {
namespace {

/// Returns whether the rule matched anything.
bool applyRule(const Scene& scene, const PassRule& rule, std::vector<std::uint8_t>& passable) {
    const auto matches = [&](const auto& item) {
        const auto fits = [&](const std::string& text) {
            return !text.empty() &&
                   (text == rule.pattern || fnmatch(rule.pattern.c_str(), text.c_str(), FNM_CASEFOLD) == 0);
        };
        return !rule.occurrence && (fits(item.name) || fits(item.kind));
    };
    const SceneObject* chosen = nullptr;
    std::uint32_t namesakes = 0;
    for (const SceneObject& object : scene.objects())
        if (rule.occurrence && object.source->name == rule.pattern && namesakes++ == *rule.occurrence)
            chosen = &object;

    std::map<const Model*, std::vector<bool>> matchedNodes;
    for (const std::shared_ptr<const Model>& model : scene.models()) {
        std::vector<bool>& matched = matchedNodes[model.get()] = {};
        for (const Node& node : model->nodes) {
            const bool underChosen = chosen != nullptr && chosen->model == model.get() && node.parent != kNone &&
                                     node.parent == chosen->source->node;
            matched.push_back(matches(node) || underChosen || (node.parent < matched.size() && matched[node.parent]));
        }
    }
    bool any = false;
    for (std::size_t index = 0; index < passable.size(); ++index) {
        const SceneObject& object = scene.objects()[index];
        const std::vector<bool>& matched = matchedNodes[object.model];
        if (&object == chosen || matches(*object.source) ||
            (object.source->node < matched.size() && matched[object.source->node])) {
            passable[index] = rule.passable ? 1 : 0;
            any = true;
        }
    }
    return any;
}

}  // namespace

std::vector<std::uint8_t> passableObjects(const Scene& scene, std::span<const PassRule> rules,
                                          std::vector<std::string>* unmatched) {
    std::vector<std::uint8_t> passable(scene.objects().size());
    for (const char* doors : {"IfcDoor", "IfcDoorStandardCase"})
        (void)applyRule(scene, {doors}, passable);
    for (const PassRule& rule : rules)
        if (!applyRule(scene, rule, passable) && unmatched != nullptr)
            unmatched->push_back(rule.pattern);
    return passable;
}

PassRule ruleFor(const Scene& scene, std::uint32_t object, bool passable) {
    const std::string& name = scene.objects()[object].source->name;
    const auto earlier =
        std::ranges::count(scene.objects().first(object), name,
                           [](const SceneObject& other) -> const std::string& { return other.source->name; });
    return {name, passable, static_cast<std::uint32_t>(earlier)};
}

}  // namespace hullwalk
