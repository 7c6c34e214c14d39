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
                   (text == rule.name() || fnmatch(rule.name().c_str(), text.c_str(), FNM_CASEFOLD) == 0);
        };
        return rule.object() == nullptr && (fits(item.name) || fits(item.kind));
    };
    const std::uint32_t found = rule.object() != nullptr ? findObject(scene, *rule.object()) : kNone;
    const SceneObject* chosen = found != kNone ? &scene.objects()[found] : nullptr;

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

ObjectSet passableObjects(const Scene& scene, std::span<const PassRule> rules, std::vector<std::string>* unmatched) {
    std::vector<std::uint8_t> passable(scene.objects().size());
    for (const char* doors : {"IfcDoor", "IfcDoorStandardCase"})
        (void)applyRule(scene, {doors}, passable);
    for (const PassRule& rule : rules)
        if (!applyRule(scene, rule, passable) && unmatched != nullptr)
            unmatched->push_back(rule.name());
    return ObjectSet::where(passable.size(), [&](std::uint32_t object) { return passable[object] != 0; });
}

}  // namespace hullwalk
