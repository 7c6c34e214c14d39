#include "core/import/ifc/elements.h"

#include <fmt/core.h>

#include <atomic>
#include <glm/ext/matrix_transform.hpp>
#include <utility>

#include "core/base/text.h"
#include "core/import/ifc/classes.h"
#include "core/import/ifc/former_names.h"
#include "core/import/ifc/shapes/styles.h"
#include "core/import/process/workers.h"

namespace hullwalk::ifc {
namespace {

/// One mesh, which several elements may share.
struct Job {
    BodySource source;
    Mesh mesh;  // each surface's material is a cad::Colour
    cad::Point origin{0};
    std::string unbuilt;
    std::string uncut;
    std::uint32_t index = kNone;  // among the import's meshes, once it has been moved there
};

struct Element {
    Value product;
    std::uint32_t job = kNone;  // none if it is not solid
    glm::dmat4 placement{1};
};

void makeMesh(const Solids& solids, Job& job) {
    job.origin = solids.shells.empty() ? cad::Point(0) : solids.shells[0].cornersOf(solids.shells[0].facets[0])[0];
    std::vector<cad::Facet> facets;
    for (const cad::Shell& shell : solids.shells) {
        for (const cad::Facet& facet : shell.facets)
            facets.push_back({facet.corners + count(job.mesh.positions), facet.colour});
        for (const cad::Point& point : shell.points)
            job.mesh.positions.emplace_back(point - job.origin);
    }
    if (!std::ranges::is_sorted(facets, {}, &cad::Facet::colour))
        std::ranges::stable_sort(facets, {}, &cad::Facet::colour);
    job.mesh.triangles.reserve(facets.size());
    for (const cad::Facet& facet : facets) {
        if (job.mesh.surfaces.empty() || job.mesh.surfaces.back().material != facet.colour)
            job.mesh.surfaces.push_back({count(job.mesh.triangles), 0, facet.colour});
        ++job.mesh.surfaces.back().triangleCount;
        job.mesh.triangles.push_back(facet.corners);
    }
}

/// Returns why it failed, if it did. Only a limit ends the whole file.
template <class Step>
std::string attempt(const Step& step) try {
    step();
    return {};
} catch (const LoadError&) {
    throw;
} catch (const Error& error) {
    return error.what();
}

void run(Job& job, const Bodies& bodies) {
    if (!job.unbuilt.empty())
        return;
    Solids solids;
    job.unbuilt = attempt([&] { solids = bodies.build(job.source); });
    std::erase_if(solids.shells, [](const cad::Shell& shell) { return shell.facets.empty(); });
    makeMesh(solids, job);
    if (job.unbuilt.empty())
        job.unbuilt = solids.unbuilt;
    job.uncut = solids.uncut;
}

void plan(std::span<const Value> products, const Relations& relations, const Bodies& bodies,
          std::vector<Element>& elements, std::vector<Job>& jobs) {
    std::map<decltype(BodySource().key()), std::uint32_t> shared;
    for (const Value& product : products) {
        if (!isSolid(product, relations.of(product).type)) {
            elements.push_back({product});
            continue;
        }
        Job job;
        job.unbuilt = attempt([&] { job.source = bodies.sourceOf(product); });
        if (job.source.onlyABox)
            job.unbuilt = "it has only a bounding box";
        if (job.source.items.empty() && job.unbuilt.empty())
            continue;
        const bool shares = job.unbuilt.empty() && job.source.openings.empty();
        const std::uint32_t index =
            shares ? shared.try_emplace(job.source.key(), count(jobs)).first->second : count(jobs);
        elements.push_back({product, index, job.source.placement});
        if (index == jobs.size())
            jobs.push_back(std::move(job));
    }
}

void warnOf(const Job& job, const Value& product, Warnings& warnings) {
    const auto warn = [&](WarningKind kind, std::string_view problem, const std::string& cause) {
        warnings.addUnabridged(kind, problem, fmt::format("{} ({})", labelOf(product), cause));
    };
    const bool built = job.index != kNone;
    if (!job.unbuilt.empty())
        warn(WarningKind::LeftOut,
             built ? "elements that could be built only in part" : "elements that could not be built", job.unbuilt);
    else if (!built)
        warn(WarningKind::LeftOut, "elements that have no surface", "it is only lines, or all of it is cut away");
    if (built && !job.uncut.empty())
        warn(WarningKind::Inexact, "elements whose openings may not all be cut", job.uncut);
}

void moveMesh(Job& job, std::map<cad::Colour, std::uint32_t>& materials, Import& import) {
    for (Surface& surface : job.mesh.surfaces) {
        const auto [known, isNew] = materials.try_emplace(surface.material, count(import.materials));
        if (isNew)
            import.materials.push_back(materialOf(surface.material));
        surface.material = known->second;
    }
    job.index = count(import.meshes);
    import.meshes.push_back(std::exchange(job.mesh, {}));
}

}  // namespace

void addElements(std::span<const Value> products, const Relations& relations, const Bodies& bodies,
                 Hierarchy& hierarchy, Import& import) {
    std::vector<Element> elements;
    std::vector<Job> jobs;
    plan(products, relations, bodies, elements, jobs);

    // The first job reads the properties, which takes as long as many bodies do.
    std::atomic<std::uint64_t> triangles = 0;
    runJobs(jobs.size() + 1, import.limits, [&](std::size_t index) {
        if (index > 0) {
            run(jobs[index - 1], bodies);
            import.checkTriangles(triangles += jobs[index - 1].mesh.triangles.size());
            return;
        }
        for (const Element& element : elements)
            if (element.job != kNone)
                (void)hierarchy.nodeOf(element.product);
    });

    const glm::dmat4 toFileUnits(glm::dmat3(1 / import.unit.value_or(1)));
    std::map<cad::Colour, std::uint32_t> materials;
    for (const auto& [product, index, placement] : elements) {
        if (index == kNone) {
            if (wasSolid(product))
                import.formerObjects.push_back({std::string(trimmed(nameOf(product))), count(import.objects)});
            continue;
        }
        Job& job = jobs[index];
        if (!job.mesh.triangles.empty())
            moveMesh(job, materials, import);
        warnOf(job, product, import.warnings);
        if (job.index == kNone)
            continue;
        const std::uint32_t node = hierarchy.nodeOf(product);
        Object object{.name = nameOf(product),
                      .kind = classOf(product),
                      .storey = hierarchy.storeyOf(node),
                      .mesh = job.index,
                      .node = node,
                      .isNew = !wasBuilt(product, job.source.items)};
        if (std::string former = formerNameOf(product); former != trimmed(object.name))
            object.formerName = std::move(former);
        import.place({std::move(object), toFileUnits * glm::translate(placement, job.origin)});
    }
}

}  // namespace hullwalk::ifc
