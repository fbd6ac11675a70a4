#include "engine/session/archive/WorkspaceFile.h"

#include "engine/dialects/torch/core/Session.h"
#include "engine/io/FileFormat.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Prelude.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/PublicNames.h"
#include "engine/session/archive/Records.h"
#include "engine/session/archive/StoredCodes.h"
#include "engine/session/files/ColumnNames.h"
#include "engine/views/trace/AxisLabels.h"

namespace td {
namespace {

using archive::Json;

constexpr const char* workspaceFormatName = "tensordesk-workspace";
constexpr double parsedBytesPerManifestByte = 16;

Error notAWorkspace(const std::filesystem::path& path) {
    return io::damagedFile(path, Text("it is not a TensorDesk workspace."))
        .withHint(Text("To bring in data from another program, import the file instead."));
}

// The version is read before all else, since a newer format may have changed the rest.
Json readManifest(const io::ZipReader& file) {
    if (!file.has(io::workspaceManifest)) {
        throw notAWorkspace(file.path());
    }
    file.requireRoomForAll();
    const std::string text = file.read(io::workspaceManifest);
    io::requireRoomToRead(file.path(), parsedBytesPerManifestByte * static_cast<double>(text.size()));
    Json manifest = Json::parse(text, nullptr, false);
    if (!manifest.is_object() || !manifest["version"].is_number() || manifest["version"] < 1 ||
        manifest["format"] != workspaceFormatName) {
        throw io::brokenCopy(file.path(), Text("its table of contents is damaged."));
    }
    if (manifest["version"] > workspaceFormatVersion) {
        throw io::damagedFile(file.path(), Text("a newer TensorDesk saved it, in format {}; this one reads format {}.",
                                                manifest["version"].dump(), workspaceFormatVersion))
            .withHint(Text("Open it with the newer TensorDesk. The file has not been changed."));
    }
    return manifest;
}

void packVariables(script::Interpreter& interpreter, Json& manifest, archive::Packer& packer) {
    Json& rows = manifest["variables"] = Json::array();
    for (const auto& [name, value] : interpreter.globals()) {
        if (name.starts_with("__")) {
            continue;
        }
        if (std::optional<Json> packed = packer.packNamed(name, value)) {
            rows.push_back({{"name", name}, {"value", std::move(*packed)}});
        }
    }
    manifest["torch_default_dtype"] = nameOf(torch::defaultFloat());
}

void unpackVariables(const Json& manifest, script::Interpreter& interpreter, archive::Unpacker& unpacker) {
    for (const Json& row : archive::listAt(manifest, "variables")) {
        const std::string& name = archive::textAt(row, "name");
        if (!archive::isIdentifier(name)) {
            throw archive::invalidPart(name);
        }
        interpreter.setGlobal(name, unpacker.unpack(row.at("value")));
    }
    for (const DTypeFacts& facts : allDTypes) {
        if (isFloating(facts.dtype) && archive::textAt(manifest, "torch_default_dtype") == facts.name) {
            torch::editSettings().defaultFloat = facts.dtype;
        }
    }
}

OpenedWorkspace unpackWorkspace(const Json& manifest, const io::ZipReader& file, Workspace& workspace,
                                HistoryTrust trust) {
    archive::Unpacker unpacker(manifest, file);
    unpackVariables(manifest, workspace.interpreter(), unpacker);
    archive::unpackRandomState(manifest);
    archive::unpackHistory(manifest, workspace, trust);
    archive::unpackRuns(manifest, workspace, unpacker);
    trace::axisLabelsOf(workspace) = manifest.at("axis_labels").get<trace::AxisLabels>();
    files::columnNamesOf(workspace) = manifest.at("column_names").get<files::ColumnNames>();
    archive::unpackTableCodes(manifest, workspace);
    OpenedWorkspace opened{manifest.at("left_out").get<std::vector<std::string>>()};
    opened.autosaveOf = manifest.value("autosave_of", "");
    if (unpacker.lackedGpu()) {
        opened.notes.push_back(Text("Tensors that were on a GPU are now on the CPU, since this computer has none."));
    }
    return opened;
}

// Gives whatever is wrong inside a file the file's name.
void blamingFile(const std::filesystem::path& path, const std::function<void()>& action) {
    try {
        action();
    } catch (const Json::exception&) {
        throw io::brokenCopy(path, Text("its table of contents is damaged."));
    } catch (const Error& error) {
        if (error.className == "MemoryError" ||
            std::string_view(error.what()).find(path.string()) != std::string::npos) {
            throw;
        }
        throw io::brokenCopy(path, Text("it is damaged: {}", error.message));
    }
}

} // namespace

PackedWorkspace packWorkspace(Workspace& workspace, const PackingOptions& options) {
    PackedWorkspace packed;
    workspace.tryOut("", [&] {
        Json manifest = {
            {"format", workspaceFormatName}, {"version", workspaceFormatVersion}, {"seed", workspace.prelude().seed()}};
        if (!options.autosaveOf.empty()) {
            manifest["autosave_of"] = options.autosaveOf;
        }
        archive::Packer packer(options.largestArrayBytes);
        packVariables(workspace.interpreter(), manifest, packer);
        archive::packRandomState(manifest);
        archive::packHistory(workspace, manifest);
        archive::packRuns(workspace, manifest, packer);
        manifest["axis_labels"] = trace::axisLabelsOf(workspace);
        manifest["column_names"] = files::columnNamesOf(workspace);
        archive::packTableCodes(workspace, manifest);
        packer.finish(manifest, packed);
        packed.manifest = manifest.dump(-1, ' ', false, Json::error_handler_t::replace);
    });
    return packed;
}

void writeWorkspace(const std::filesystem::path& path, PackedWorkspace packed) {
    io::ZipWriter file(path);
    file.add(io::workspaceManifest, std::move(packed.manifest), io::ZipWriter::Packing::Deflated);
    for (std::size_t position = 0; position < packed.arrays.size(); ++position) {
        file.add(archive::arrayFileName(position), std::move(packed.arrays[position]));
    }
    file.commit();
}

bool isWorkspaceFile(const std::filesystem::path& path) {
    return io::isZip(io::readFileStart(path, 4)) && io::recogniseFile(path) == io::FileFormat::Workspace;
}

OpenedWorkspace openWorkspace(Workspace& workspace, const io::ZipReader& file, HistoryTrust trust) {
    OpenedWorkspace opened;
    blamingFile(file.path(), [&] {
        const Json manifest = readManifest(file);
        const Prelude prelude(static_cast<std::uint32_t>(archive::integerOf(manifest.at("seed"), 0, UINT32_MAX)));
        workspace.startAfresh(prelude, [&] {
            blamingFile(file.path(), [&] { opened = unpackWorkspace(manifest, file, workspace, trust); });
        });
    });
    return opened;
}

OpenedWorkspace openWorkspace(Workspace& workspace, const std::filesystem::path& path, HistoryTrust trust) {
    if (io::recogniseFile(path) != io::FileFormat::Workspace) {
        throw notAWorkspace(path);
    }
    return openWorkspace(workspace, io::ZipReader(path), trust);
}

} // namespace td
