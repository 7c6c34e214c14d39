#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/model_flags.h"
#include "app/cli/number_lines.h"
#include "core/review/clashes.h"

namespace hullwalk {
namespace {

struct ContactsFlags {
    ModelFlags model;
    bool plan = false;
    bool json = false;
    float leastDepth = 0;
};

void runContacts(const ContactsFlags& flags) {
    Opened opened(flags.model);
    std::vector<Clash> clashes;
    if (flags.plan) {
        clashes = findPlanClashes(opened.scene);
    } else {
        const CollisionWorld& world = opened.world();
        opened.work([&](Progress& progress) { clashes = findClashes(world, progress); });
    }
    std::erase_if(clashes, [&](const Clash& clash) { return clash.depth < flags.leastDepth; });

    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const Clash& clash : clashes) {
        const std::string& first = opened.scene.objects()[clash.first].source->name;
        const std::string& second = opened.scene.objects()[clash.second].source->name;
        if (flags.json)
            list.push_back({{"a", first},
                            {"b", second},
                            {"aId", opened.scene.objects()[clash.first].id()},
                            {"bId", opened.scene.objects()[clash.second].id()},
                            {"depth", inMicrometres(clash.depth)},
                            {"normal", inMicrometres(clash.normal)},
                            {"point", inMicrometres(opened.scene.toWorld(clash.point))}});
        else
            std::cout << fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", first, second, shortNumber(clash.depth),
                                     shortNumber(clash.normal.x), shortNumber(clash.normal.y),
                                     shortNumber(clash.normal.z));
    }
    if (flags.json)
        std::cout << nlohmann::ordered_json{{"contacts", list}}.dump(1) << '\n';
}

}  // namespace

void declareContacts(const Arguments& program) {
    const auto flags = std::make_shared<ContactsFlags>();
    const Arguments contacts =
        program.command("contacts", "List the objects that touch or overlap: `nameA nameB depth nx ny nz`",
                        [flags] { runContacts(*flags); });
    contacts.flag("--plan", flags->plan, "Test their convex footprints, in two dimensions");
    contacts.number("--min-depth", "METRES", flags->leastDepth, {0, 1e9}, "Leave out the shallower ones (default: 0)");
    contacts.flag("--json", flags->json, "Print JSON, with a point for each");
    declareModel(contacts, flags->model);
}

}  // namespace hullwalk
