#include "engine/session/archive/WorkspaceFile.h"

#include "engine/base/Memory.h"
#include "engine/base/MemoryCap.h"
#include "engine/io/FileFormat.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/run/StoredCode.h"
#include "engine/session/Annotations.h"
#include "engine/session/CodeRights.h"
#include "engine/session/History.h"
#include "engine/session/Prelude.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/PublicNames.h"
#include "engine/session/archive/Records.h"
#include "engine/session/archive/StoredCodes.h"
#include <algorithm>

namespace td {
namespace {

using archive::Json;

constexpr const char* workspaceFormatName = "tensordesk-workspace";
constexpr double parsedBytesPerManifestByte = 16;

Error notAWorkspace(const FilePath& path) {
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

Json packedVariables(script::Interpreter& interpreter, archive::Packer& packer) {
    Json::array_t rows;
    for (const auto& [name, value] : interpreter.globals()) {
        if (!name.starts_with("__") || !name.ends_with("__")) {
            rows.push_back({{"name", name}, {"value", packer.pack(value, name)}});
        }
    }
    packer.packWaiting();
    std::erase_if(rows, [&](const Json& row) { return packer.isMissing(row["value"]); });
    return rows;
}

void unpackVariables(const Json& manifest, script::Interpreter& interpreter, archive::Unpacker& unpacker,
                     OpenedWorkspace& opened) {
    archive::loadNamedLibraries(manifest);
    const Ref<script::Program> nothing = interpreter.parse("", "<file>");
    nothing->origin = CodeRights().markFor(Origin::OpenedFile, {});
    const script::RunningForbidden forbidden(interpreter.runtime(), *nothing);
    for (const Json& row : archive::listAt(manifest, "variables")) {
        const std::string& name = archive::textAt(row, "name");
        if (!archive::isIdentifier(name)) {
            throw archive::invalidPart(name);
        }
        if (const script::Value value = unpacker.unpack(row.at("value")); value.as<archive::Placeholder>()) {
            opened.leftOut.push_back(name);
        } else {
            interpreter.setGlobal(name, value);
        }
    }
    archive::unpackImports(manifest, unpacker);
    archive::unpackRunObjects(manifest, interpreter, unpacker);
    archive::unpackLibraryChanges(manifest, unpacker);
}

void noteLosses(const archive::Unpacker& unpacker, std::vector<Text>& notes) {
    if (unpacker.arrays.lackedGpu()) {
        notes.push_back(Text("Tensors that were on a GPU are now on the CPU, since this computer has none."));
    }
    constexpr std::size_t mostLossesNoted = 20;
    std::set<std::string> noted;
    for (const Text& why : unpacker.losses) {
        if (noted.size() < mostLossesNoted && noted.insert(why.worded()).second) {
            notes.push_back(Text("A value could not be brought back: {}", why));
        }
    }
}

OpenedWorkspace unpackWorkspace(const Json& manifest, const io::ZipReader& file, Workspace& workspace,
                                FileTrust trust) {
    OpenedWorkspace opened{manifest.at("left_out").get<std::vector<std::string>>()};
    opened.autosaveOf = manifest.value("autosave_of", "");
    archive::Unpacker unpacker(manifest, file, trust);
    unpackVariables(manifest, workspace.interpreter(), unpacker, opened);
    archive::unpackRandomState(manifest);
    archive::unpackHistory(manifest, workspace, trust);
    archive::unpackRuns(manifest, workspace, unpacker);
    workspace.annotations().axisLabels.byName = manifest.at("axis_labels").get<decltype(VariableLabels::byName)>();
    workspace.annotations().columnNames.byName = manifest.at("column_names").get<decltype(VariableLabels::byName)>();
    archive::unpackTableCodes(manifest, workspace);
    if (manifest.contains("figures")) {
        opened.window = archive::unpackWindow(manifest, unpacker);
    }
    opened.notes = archive::unpackSettings(manifest, workspace, trust);
    noteLosses(unpacker, opened.notes);

    CodeRights& rights = CodeRights::of(workspace.interpreter());
    rights.hasMetLesson |= manifest.value("has_lesson_code", false);
    rights.hasMetOpenedCode |= manifest.value("has_untrusted_code", false);
    if (rights.hasMetOpenedCode ||
        std::ranges::count(workspace.history().entries(), Origin::OpenedFile, &History::Entry::origin) > 0) {
        opened.untrustedCode = std::move(unpacker.untrustedSources);
    }
    return opened;
}

// Gives whatever is wrong inside a file the file's name.
void blamingFile(const FilePath& path, const std::function<void()>& action) {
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

PackedWorkspace packWorkspace(const Workspace& workspace, const PackingOptions& options) {
    const std::size_t spareBytes = memory::limit() - std::min(memory::inUse(), memory::limit());
    const memory::Overdraft overdraft(SIZE_MAX / 4);
    PackedWorkspace packed;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        const CodeRights& rights = CodeRights::of(interpreter);
        Json manifest = {{"format", workspaceFormatName},
                         {"version", workspaceFormatVersion},
                         {"seed", workspace.prelude().seed()},
                         {"has_lesson_code", rights.hasMetLesson},
                         {"has_untrusted_code", rights.hasMetOpenedCode && !rights.trustsOpenedCode}};
        if (!options.autosaveOf.empty()) {
            manifest["autosave_of"] = options.autosaveOf;
        }
        archive::Packer packer(workspace, options);
        manifest["variables"] = packedVariables(interpreter, packer);
        archive::packImports(manifest, packer);
        archive::packLibraryChanges(manifest, packer);
        archive::packRunObjects(interpreter, manifest, packer);
        archive::packSettings(workspace, manifest);
        archive::packRandomState(manifest);
        archive::packHistory(workspace, manifest, rights.trustsOpenedCode);
        archive::packRuns(workspace, manifest, packer);
        archive::packWindow(options.window, manifest, packer);
        manifest["axis_labels"] = workspace.annotations().axisLabels.byName;
        manifest["column_names"] = workspace.annotations().columnNames.byName;
        archive::packTableCodes(workspace, manifest);
        packed = packer.finish(std::move(manifest), spareBytes);
    });
    return packed;
}

void trustOpenedCode(Workspace& workspace) {
    CodeRights::of(workspace.interpreter()).trustsOpenedCode = true;
    archive::adoptTrustedModules(workspace.interpreter());
}

bool isWorkspaceFile(const FilePath& path) {
    return io::isZip(io::readFileStart(path, 4)) && io::recogniseFile(path) == io::FileFormat::Workspace;
}

OpenedWorkspace openWorkspace(Workspace& workspace, const io::ZipReader& file, FileTrust trust) {
    // What filled the allowance when it was saved must fit again, with its table of contents.
    const memory::Overdraft overdraft(memory::limit() / 2);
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

OpenedWorkspace openWorkspace(Workspace& workspace, const FilePath& path, FileTrust trust) {
    if (io::recogniseFile(path) != io::FileFormat::Workspace) {
        throw notAWorkspace(path);
    }
    return openWorkspace(workspace, io::ZipReader(path), trust);
}

} // namespace td
