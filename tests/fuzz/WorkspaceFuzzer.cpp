#include "engine/io/FileFormat.h"
#include "engine/io/Zip.h"
#include "engine/session/Failures.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "tests/fuzz/Fuzzing.h"

namespace {

// A zip's checksums would turn away nearly every mutation, so any other input is the manifest for these arrays.
td::PackedWorkspace withStoredArrays(std::string_view manifest) {
    static const td::io::ZipReader stored(TENSORDESK_STORED_WORKSPACE);
    td::PackedWorkspace packed{std::string(manifest)};
    for (const std::string& name : stored.names()) {
        if (name != td::io::workspaceManifest) {
            packed.arrays.push_back(stored.read(name));
        }
    }
    return packed;
}

} // namespace

// What opens must also print, and be saved again.
void readFuzzed(std::string_view bytes) {
    const td::FilePath& file = fileHolding(bytes);
    if (!td::io::isZip(bytes)) {
        td::writeWorkspace(file, withStoredArrays(bytes));
    }
    td::Workspace workspace;
    td::openWorkspace(workspace, file);
    for (const td::VariableSummary& variable : workspace.variables()) {
        td::failureOf([&] { workspace.printed(variable.name); });
    }
    td::packWorkspace(workspace);
}
