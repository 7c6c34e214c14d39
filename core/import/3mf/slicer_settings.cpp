#include "core/import/3mf/slicer_settings.h"

namespace hullwalk {
namespace {

std::string settingOf(pugi::xml_node owner, const char* key) {
    return owner.find_child_by_attribute("metadata", "key", key).attribute("value").value();
}

}  // namespace

SlicerSettings::SlicerSettings(Import& import) {
    for (const char* name : {"Metadata/Slic3r_PE_model.config", "Metadata/model_settings.config"}) {
        const PackedFiles::File* file = import.packed.find(import.file / name);
        try {
            const XmlFile settings(file != nullptr ? import.read(file->path) : "<config/>", name, import);
            for (const pugi::xml_node object : settings.root().children("object"))
                readObject(object, import.warnings);
        } catch (const LoadError&) {
            import.warnings.add(WarningKind::Damaged,
                                "the slicer's settings cannot be read, so its modifiers may be taken for solid parts");
        }
    }
}

void SlicerSettings::readObject(pugi::xml_node object, Warnings& warnings) {
    const std::string id = object.attribute("id").value();
    Entry& entry = entries_[{id, ""}];
    entry.name = settingOf(object, "name");
    for (const pugi::xml_node part : object.children("part"))
        entries_[{id, part.attribute("id").value()}] = {
            settingOf(part, "name"),
            std::string_view(part.attribute("subtype").as_string("normal_part")) == "normal_part"};
    for (const pugi::xml_node volume : object.children("volume")) {
        const std::string type = settingOf(volume, "volume_type");
        if (type.empty() ? settingOf(volume, "modifier") != "1" : type == "ModelPart")
            continue;
        entry.unprinted[volume.attribute("lastid").as_uint()] = volume.attribute("firstid").as_uint();
        warnings.add(WarningKind::LeftOut, kSlicerVolumes, settingOf(volume, "name"));
    }
}

const SlicerSettings::Entry& SlicerSettings::of(std::string_view object, std::string_view component) const {
    const auto found = entries_.find({std::string(object), std::string(component)});
    return found != entries_.end() ? found->second : none_;
}

}  // namespace hullwalk
