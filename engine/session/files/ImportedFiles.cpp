#include "engine/session/files/ImportedFiles.h"

#include "engine/base/Platform.h"
#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/session/History.h"
#include "engine/session/files/Import.h"

#include <set>

namespace td::files {
namespace {

// The history of an opened file may be anybody's, and must not have other files of the learner's handed on.
std::set<FilePath> filesImportedIn(const History& history) {
    std::set<FilePath> files;
    for (const History::Entry& entry : history.entries()) {
        const std::string& code = entry.code;
        for (std::size_t at = 0; (at = code.find("(\"", at)) != std::string::npos;) {
            at += 2;
            const FilePath file = code.substr(at, code.find('"', at) - at);
            std::error_code ignored;
            if (file.is_absolute() &&
                (entry.origin == Origin::Form || file.parent_path() == absolute(usualCopyFolder())) &&
                is_regular_file(file, ignored)) {
                files.insert(file);
            }
        }
    }
    return files;
}

void copyImportedFile(const FilePath& from, const FilePath& to) {
    constexpr std::size_t pieceBytes = 1 << 22;
    io::createFolder(to.parent_path());
    io::AtomicFile copy(to);
    for (std::uint64_t at = 0, size = io::fileSize(from); at < size; at += pieceBytes) {
        throwIfStopped();
        copy.write(io::readFileStart(from, pieceBytes, at));
    }
    copy.commit();
}

} // namespace

FilePath usualCopyFolder() {
    return platform::userDataFolder() / "imports";
}

std::string bringImportedFiles(std::string script, const History& history, const FilePath& scriptPath) {
    const FilePath folder = suggestedName(scriptPath.stem().string(), {}) + "_files";
    std::set<FilePath> taken;
    for (const FilePath& file : filesImportedIn(history)) {
        FilePath copy = folder / file.filename();
        for (int number = 2; !taken.insert(copy).second; ++number) {
            copy = folder / fmt::format("{}-{}", number, file.filename().string());
        }
        copyImportedFile(file, absolute(scriptPath).parent_path() / copy);
        script = replacedAll(script, '"' + file.string() + '"', '"' + copy.string() + '"');
    }
    return script;
}

} // namespace td::files
