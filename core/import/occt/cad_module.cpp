#include "core/import/occt/cad_module.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepGProp.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <IGESData_IGESModel.hxx>
#include <Interface_CheckIterator.hxx>
#include <Poly_Triangulation.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <TColStd_SequenceOfAsciiString.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_DataMapOfShapeInteger.hxx>
#include <TopoDS.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <map>

namespace hullwalk {
namespace {

/// Tells the program that the reader is slow, and not hung.
class Heartbeat : public Message_ProgressIndicator {
public:
    explicit Heartbeat(void (*beat)()) : beat_(beat) {}

protected:
    void Show(const Message_ProgressScope& /*scope*/, bool /*forced*/) override { beat_(); }

private:
    void (*beat_)();
};

std::string nameOf(const TDF_Label& label) {
    Handle(TDataStd_Name) attribute;
    if (!label.FindAttribute(TDataStd_Name::GetID(), attribute))
        return {};
    const std::string name = TCollection_AsciiString(attribute->Get()).ToCString();
    return name.starts_with("=>") ? "" : name;  // made up for an instance that has none
}

glm::dmat4 matrixOf(const TopLoc_Location& location) {
    glm::dmat4 matrix(1);
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 4; ++column)
            matrix[column][row] = location.Transformation().Value(row + 1, column + 1);
    return matrix;
}

glm::dvec3 vectorOf(const gp_XYZ& point) {
    return {point.X(), point.Y(), point.Z()};
}

void addFace(const TopoDS_Face& face, const Poly_Triangulation& grid, const TopLoc_Location& location,
             glm::dvec3 origin, Mesh& mesh) {
    const std::uint32_t first = count(mesh.positions);
    const BRepAdaptor_Surface surface(face, false);
    for (int node = 1; node <= grid.NbNodes(); ++node) {
        mesh.positions.emplace_back(vectorOf(grid.Node(node).Transformed(location).XYZ()) - origin);
        gp_Pnt point;
        gp_Vec alongU;
        gp_Vec alongV;
        if (grid.HasUVNodes())
            surface.D1(grid.UVNode(node).X(), grid.UVNode(node).Y(), point, alongU, alongV);
        const glm::dvec3 normal = vectorOf(alongU.Crossed(alongV).XYZ());
        mesh.normals.emplace_back(glm::length(normal) > 1e-12 ? glm::normalize(normal) : glm::dvec3(0));
    }
    for (int index = 1; index <= grid.NbTriangles(); ++index) {
        glm::ivec3 corners;
        grid.Triangle(index).Get(corners.x, corners.y, corners.z);
        if (face.Orientation() == TopAbs_REVERSED)
            std::swap(corners.y, corners.z);
        mesh.triangles.push_back(first + glm::uvec3(corners - 1));
    }
}

/// Walks the tree of assemblies. A part is meshed once for each colour that it inherits.
class AssemblyReader {
public:
    AssemblyReader(const CadRequest& request, const TDF_Label& main, CadAssembly& out)
        : request_(request), colours_(XCAFDoc_DocumentTool::ColorTool(main)), out_(out) {
        out.colours = {{0.8f, 0.8f, 0.8f, 1}};
    }

    void read(const TDF_Label& use, glm::dmat4 transform, std::uint32_t colour, std::uint32_t parent,
              std::uint32_t depth) {
        out_.depth = std::max(out_.depth, depth);
        if (out_.depth > request_.mostNesting || out_.triangles > request_.mostTriangles)
            return;
        TDF_Label part = use;
        if (XCAFDoc_ShapeTool::GetReferredShape(use, part))
            transform *= matrixOf(XCAFDoc_ShapeTool::GetLocation(use));
        colour = colourOf(use, colourOf(part, colour));
        const std::uint32_t self = count(out_.parts);
        out_.parts.push_back({nameOf(part).empty() ? nameOf(use) : nameOf(part), parent, kNone, transform});
        TDF_LabelSequence components;
        if (!XCAFDoc_ShapeTool::GetComponents(part, components)) {
            const auto [mesh, origin] = meshOf(part, colour);
            out_.parts[self].mesh = mesh;
            out_.parts[self].transform[3] = transform * glm::dvec4(origin, 1);
            out_.triangles += out_.meshes[mesh].triangles.size();
        }
        for (const TDF_Label& component : components)
            read(component, transform, colour, self, depth + 1);
    }

private:
    using PlacedMesh = std::pair<std::uint32_t, glm::dvec3>;

    std::uint32_t colourOf(const TDF_Label& label, std::uint32_t inherited) {
        Quantity_ColorRGBA given;
        if (!colours_->GetColor(label, XCAFDoc_ColorSurf, given) && !colours_->GetColor(label, XCAFDoc_ColorGen, given))
            return inherited;
        std::array<double, 4> colour{0, 0, 0, given.Alpha()};
        given.GetRGB().Values(colour[0], colour[1], colour[2], Quantity_TOC_sRGB);
        const auto [known, fresh] = colourNumbers_.try_emplace(colour, count(out_.colours));
        if (fresh)
            out_.colours.emplace_back(colour[0], colour[1], colour[2], colour[3]);
        return known->second;
    }

    /// A face's own colour goes before its shell's, and that before its solid's.
    TopTools_DataMapOfShapeInteger faceColoursOf(const TDF_Label& part) {
        TDF_LabelSequence labels;
        XCAFDoc_ShapeTool::GetSubShapes(part, labels);
        std::multimap<TopAbs_ShapeEnum, TDF_Label> largestFirst;
        for (const TDF_Label& label : labels)
            if (const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(label); !shape.IsNull())
                largestFirst.emplace(shape.ShapeType(), label);
        TopTools_DataMapOfShapeInteger colours;
        for (const auto& [type, label] : largestFirst)
            if (const std::uint32_t colour = colourOf(label, kNone); colour != kNone)
                for (TopExp_Explorer face(XCAFDoc_ShapeTool::GetShape(label), TopAbs_FACE); face.More(); face.Next())
                    colours.Bind(face.Current(), static_cast<int>(colour));
        return colours;
    }

    PlacedMesh meshOf(const TDF_Label& part, std::uint32_t colour) {
        constexpr double kChordError = 1;      // mm; a curved face may be off by twice this
        constexpr double kShareOfSize = 5e-4;  // the same for a small part
        constexpr double kTurn = 0.5;          // radians between neighbouring facets
        const auto [known, fresh] = meshes_.try_emplace({part.Tag(), colour}, count(out_.meshes), glm::dvec3(0));
        if (!fresh)
            return known->second;
        Mesh& mesh = out_.meshes.emplace_back();
        const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(part);
        Bnd_Box box;
        BRepBndLib::Add(shape, box, false);
        if (box.IsVoid())
            return known->second;
        const glm::dvec3 origin = box.IsOpen() ? glm::dvec3(0) : glm::round(vectorOf(box.CornerMin().XYZ()));
        IMeshTools_Parameters parameters;
        parameters.Deflection = std::clamp(kShareOfSize * std::sqrt(box.SquareExtent()), 1e-4, kChordError);
        parameters.Angle = kTurn;
        Heartbeat heartbeat(request_.onProgress);
        const BRepMesh_IncrementalMesh mesher(shape, parameters, heartbeat.Start());

        const TopTools_DataMapOfShapeInteger own = faceColoursOf(part);
        std::multimap<std::uint32_t, TopoDS_Face> faces;
        for (TopExp_Explorer face(shape, TopAbs_FACE); face.More(); face.Next())
            faces.emplace(own.IsBound(face.Current()) ? static_cast<std::uint32_t>(own(face.Current())) : colour,
                          TopoDS::Face(face.Current()));
        for (const auto& [paint, face] : faces) {
            if (mesh.surfaces.empty() || mesh.surfaces.back().material != paint)
                mesh.surfaces.push_back({count(mesh.triangles), 0, paint});
            TopLoc_Location location;
            if (const Handle(Poly_Triangulation) grid = BRep_Tool::Triangulation(face, location); !grid.IsNull())
                addFace(face, *grid, location, origin, mesh);
            else if (hasArea(face, parameters.Deflection))
                out_.unmeshed.push_back(nameOf(part));
            mesh.surfaces.back().triangleCount = count(mesh.triangles) - mesh.surfaces.back().firstTriangle;
        }
        out_.hasLines |= TopExp_Explorer(shape, TopAbs_EDGE, TopAbs_FACE).More();
        return known->second = {known->second.first, origin};
    }

    static bool hasArea(const TopoDS_Face& face, double leastSide) {
        GProp_GProps properties;
        BRepGProp::SurfaceProperties(face, properties);
        return !(std::abs(properties.Mass()) < leastSide * leastSide);
    }

    const CadRequest& request_;
    Handle(XCAFDoc_ColorTool) colours_;
    CadAssembly& out_;
    std::map<std::array<double, 4>, std::uint32_t> colourNumbers_;
    std::map<std::pair<int, std::uint32_t>, PlacedMesh> meshes_;  // by the part's tag and its colour
};

std::size_t faultsIn(const XSControl_Reader& reader) {
    std::size_t faults = 0;
    for (const Interface_CheckIterator& checks :
         {reader.WS()->ModelCheckList(false), reader.WS()->TransferReader()->TransientProcess()->CheckList(true)})
        for (checks.Start(); checks.More(); checks.Next())
            faults += checks.Value()->HasFailed() ? 1U : 0U;
    return faults;
}

/// Each part may have its own, and all have been converted. This is only what --units would replace.
double unitOf(STEPControl_Reader& reader) {
    std::array<TColStd_SequenceOfAsciiString, 3> names;
    reader.FileUnits(names[0], names[1], names[2]);
    TCollection_AsciiString name = names[0].IsEmpty() ? "" : names[0].First();
    name.LowerCase();
    const std::map<std::string, double> known{{"metre", 1000}, {"centimetre", 10}, {"inch", 25.4}, {"foot", 304.8}};
    return known.contains(name.ToCString()) ? known.at(name.ToCString()) : 1;
}

bool transferStep(const CadRequest& request, Handle(TDocStd_Document) & document, CadAssembly& out) {
    STEPCAFControl_Reader reader;
    Heartbeat heartbeat(request.onProgress);
    if (reader.ReadFile(request.file) != IFSelect_RetDone)
        return false;
    if (!reader.Transfer(document, heartbeat.Start()))
        return true;
    out.faults = faultsIn(reader.Reader());
    out.unit = unitOf(reader.ChangeReader());
    for (const Handle(STEPCAFControl_ExternFile) & file : reader.ExternFiles())
        if (!file->GetTransferStatus())
            out.external.emplace_back(file->GetName()->ToCString());
    return true;
}

bool transferIges(const CadRequest& request, Handle(TDocStd_Document) & document, CadAssembly& out) {
    IGESCAFControl_Reader reader;
    Heartbeat heartbeat(request.onProgress);
    reader.SetReadVisible(true);
    if (reader.ReadFile(request.file) != IFSelect_RetDone)
        return false;
    out.unit = reader.IGESModel()->GlobalSection().UnitValue();
    if (reader.Transfer(document, heartbeat.Start()))
        out.faults = faultsIn(reader);
    return true;
}

}  // namespace

void hullwalkReadCad(const CadRequest& request, CadAssembly& assembly) try {
    Handle(TDocStd_Document) document = new TDocStd_Document("BinXCAF");
    XCAFDoc_DocumentTool::Set(document->Main());
    if (!(request.isIges ? transferIges : transferStep)(request, document, assembly)) {
        assembly.failure = "it is malformed or cut off";
        return;
    }
    TDF_LabelSequence roots;
    XCAFDoc_DocumentTool::ShapeTool(document->Main())->GetFreeShapes(roots);
    AssemblyReader reader(request, document->Main(), assembly);
    for (const TDF_Label& root : roots)
        reader.read(root, glm::dmat4(1), 0, kNone, 0);
} catch (const Standard_Failure& failure) {
    assembly.failure = std::string("Open CASCADE cannot build it (") + failure.GetMessageString() + ")";
}

}  // namespace hullwalk
