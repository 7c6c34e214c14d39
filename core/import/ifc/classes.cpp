#include "core/import/ifc/classes.h"

#include "core/base/text.h"
#include "core/import/ifc/shapes/styles.h"

namespace hullwalk::ifc {
namespace {

/// IfcProject, and the products of IFC2x3, IFC4 and IFC4X3.
constexpr std::string_view kClasses =
    "Actuator AirTerminal AirTerminalBox AirToAirHeatRecovery Alarm Alignment AlignmentCant AlignmentHorizontal "
    "AlignmentSegment AlignmentVertical Annotation AudioVisualAppliance Beam BeamStandardCase Bearing Boiler Borehole "
    "Bridge BridgePart Building BuildingElementPart BuildingElementProxy BuildingStorey BuiltElement Burner "
    "CableCarrierFitting CableCarrierSegment CableFitting CableSegment CaissonFoundation ChamferEdgeFeature Chiller "
    "Chimney CivilElement Coil Column ColumnStandardCase CommunicationsAppliance Compressor Condenser Controller "
    "ConveyorSegment CooledBeam CoolingTower Course Covering CurtainWall Damper DeepFoundation DiscreteAccessory "
    "DistributionBoard DistributionChamberElement DistributionControlElement DistributionElement "
    "DistributionFlowElement DistributionPort Door DoorStandardCase DuctFitting DuctSegment DuctSilencer "
    "EarthworksCut EarthworksElement EarthworksFill ElectricalElement ElectricAppliance ElectricDistributionBoard "
    "ElectricDistributionPoint ElectricFlowStorageDevice ElectricFlowTreatmentDevice ElectricGenerator ElectricMotor "
    "ElectricTimeControl ElementAssembly EnergyConversionDevice Engine EquipmentElement EvaporativeCooler Evaporator "
    "ExternalSpatialElement Facility FacilityPartCommon Fan Fastener Filter FireSuppressionTerminal FlowController "
    "FlowFitting FlowInstrument FlowMeter FlowMovingDevice FlowSegment FlowStorageDevice FlowTerminal "
    "FlowTreatmentDevice Footing FurnishingElement Furniture GeographicElement Geomodel Geoslice GeotechnicalStratum "
    "Grid HeatExchanger Humidifier ImpactProtectionDevice Interceptor JunctionBox Kerb Lamp LightFixture "
    "LinearElement LinearPositioningElement LiquidTerminal MarineFacility MarinePart MechanicalFastener MedicalDevice "
    "Member MemberStandardCase MobileTelecommunicationsAppliance MooringDevice MotorConnection NavigationElement "
    "OpeningElement OpeningStandardCase Outlet Pavement Pile PipeFitting PipeSegment Plate PlateStandardCase Project "
    "ProjectionElement ProtectiveDevice ProtectiveDeviceTrippingUnit Proxy Pump Rail Railing Railway RailwayPart Ramp "
    "RampFlight Referent ReinforcedSoil ReinforcingBar ReinforcingMesh Road RoadPart Roof RoundedEdgeFeature "
    "SanitaryTerminal Sensor ShadingDevice Sign Signal Site Slab SlabElementedCase SlabStandardCase SolarDevice Space "
    "SpaceHeater SpatialZone StackTerminal Stair StairFlight StructuralCurveAction StructuralCurveConnection "
    "StructuralCurveMember StructuralCurveMemberVarying StructuralCurveReaction StructuralLinearAction "
    "StructuralLinearActionVarying StructuralPlanarAction StructuralPlanarActionVarying StructuralPointAction "
    "StructuralPointConnection StructuralPointReaction StructuralSurfaceAction StructuralSurfaceConnection "
    "StructuralSurfaceMember StructuralSurfaceMemberVarying StructuralSurfaceReaction SurfaceFeature SwitchingDevice "
    "SystemFurnitureElement Tank Tendon TendonAnchor TendonConduit TrackElement Transformer TransportElement "
    "TubeBundle UnitaryControlElement UnitaryEquipment Valve Vehicle VibrationDamper VibrationIsolator VirtualElement "
    "VoidingFeature Wall WallElementedCase WallStandardCase WasteTerminal Window WindowStandardCase ";

/// Empty for an unknown one.
std::string_view spellingOf(std::string_view type) {
    static const auto kSpellings = [] {
        std::unordered_map<std::string, std::string_view> spellings;
        for (const std::string_view name : split(kClasses))
            spellings[lowercase(name)] = name;
        return spellings;
    }();
    const auto found = kSpellings.find(lowercase(type));
    return found != kSpellings.end() ? found->second : std::string_view();
}

bool hasProductShape(const Value& entity) try {
    return entity[0].isText() && entity[6].is("PRODUCTDEFINITIONSHAPE");
} catch (const cad::ShapeError&) {
    return false;
}

/// IFC2x3 has no predefined type for it, so exporters name it in the ObjectType.
bool isProvision(const Value& proxy, const Value& type) {
    return proxy[8].word().starts_with("PROVISIONFOR") || type[9].word().starts_with("PROVISIONFOR") ||
           lowercase(proxy[4].text()).starts_with("provisionfor");
}

}  // namespace

std::string classOf(const Value& entity) {
    const std::string_view type = entity.type();
    const std::string_view known = spellingOf(type);
    if (!known.empty() || type.empty())
        return "Ifc" + std::string(known);
    return "Ifc" + (type[0] + lowercase(type.substr(1)));
}

std::vector<Value> productsOf(const StepFile& file) {
    std::vector<Value> products;
    for (const std::string_view type : file.types()) {
        // There are millions of points and faces, and none begins with a GlobalId.
        const bool known = !spellingOf(type).empty();
        if (type == "PROJECT" || (!known && !file.first(type)[0].isText()))
            continue;
        for (const Value& entity : file.all(type))
            if (known || hasProductShape(entity))
                products.push_back(entity);
    }
    std::ranges::sort(products, {}, &Value::index);
    return products;
}

bool isSolid(const Value& product, const Value& type) {
    constexpr std::array<std::string_view, 18> kWithoutMatter{"SPACE",
                                                              "SPATIALZONE",
                                                              "EXTERNALSPATIALELEMENT",
                                                              "BUILDING",
                                                              "BUILDINGSTOREY",
                                                              "ANNOTATION",
                                                              "GRID",
                                                              "VIRTUALELEMENT",
                                                              "DISTRIBUTIONPORT",
                                                              "OPENINGELEMENT",
                                                              "OPENINGSTANDARDCASE",
                                                              "VOIDINGFEATURE",
                                                              "CHAMFEREDGEFEATURE",
                                                              "ROUNDEDEDGEFEATURE",
                                                              "EARTHWORKSCUT",
                                                              "REFERENT",
                                                              "LINEARELEMENT",
                                                              "LINEARPOSITIONINGELEMENT"};
    const std::string_view kind = product.type();
    return std::ranges::count(kWithoutMatter, kind) == 0 && !kind.starts_with("STRUCTURAL") &&
           !kind.starts_with("ALIGNMENT") && !(kind == "BUILDINGELEMENTPROXY" && isProvision(product, type));
}

cad::Colour usualColourOf(const Value& product) {
    const std::string_view kind = product.type();
    if (kind.starts_with("WINDOW") || kind == "PLATE")
        return packColour({0.6, 0.75, 0.85}, 0.35);
    constexpr std::array<std::pair<std::string_view, glm::dvec3>, 5> kColours{{{"DOOR", {0.66, 0.5, 0.34}},
                                                                               {"SLAB", {0.72, 0.71, 0.69}},
                                                                               {"ROOF", {0.62, 0.36, 0.3}},
                                                                               {"SITE", {0.5, 0.6, 0.4}},
                                                                               {"FURNI", {0.76, 0.65, 0.5}}}};
    for (const auto& [start, colour] : kColours)
        if (kind.starts_with(start))
            return packColour(colour, 1);
    return packColour({0.88, 0.87, 0.84}, 1);
}

}  // namespace hullwalk::ifc
