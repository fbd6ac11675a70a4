#include "engine/script/modules/files/Paths.h"

#include "engine/base/Platform.h"
#include "engine/script/binding/Native.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/modules/files/File.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>
#include <chrono>
#include <cmath>

// Also `_files`, on which the library builds os, pathlib, glob and gzip.
namespace td::script {
namespace {

namespace fs = std::filesystem;

const Type badGzipFileType{"gzip.BadGzipFile", {}, &builtinException("OSError")};

const std::string& usablePath(const std::string& path) {
    if (path.find('\0') != std::string::npos) {
        throw valueError("a path cannot hold the character \\0.");
    }
    if (path.empty()) {
        throw fileError(make_error_code(std::errc::no_such_file_or_directory), path);
    }
    return path;
}

// Runs a function of std::filesystem, with Python's error for its failure.
template <class Action>
Value onDisk(const std::string& path, Action action) {
    try {
        return action();
    } catch (const fs::filesystem_error& failure) {
        const bool isMissing = failure.code() == std::errc::no_such_file_or_directory;
        throw fileError(failure.code(), path).withHint(isMissing ? hintForMissing(path, false) : Text());
    }
}

void refuseWith(std::errc code) {
    throw fs::filesystem_error("", make_error_code(code));
}

// A name that is not valid UTF-8 cannot be a str as it is.
std::string textOfPath(const FilePath& path) {
    std::string bytes = path.string();
    return Codec("UTF-8", "replace").decode(bytes, true);
}

std::vector<std::string> namesInFolder(const FilePath& folder) {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        throwIfStopped();
        names.push_back(textOfPath(entry.path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

Value kindOfPath(Call& c) {
    const std::string path = c.path(0);
    if (path.empty()) {
        return {};
    }
    std::error_code ignored;
    const FilePath place = placeToRead(path);
    if (!c.boolean(1) && platform::isLink(place)) {
        return "link";
    }
    const fs::file_status status = fs::status(place, ignored);
    return !exists(status) ? Value() : is_directory(status) ? "folder" : is_regular_file(status) ? "file" : "other";
}

Value sizeAndTime(const FilePath& place) {
    const auto age = fs::file_time_type::clock::now() - fs::last_write_time(place);
    const std::chrono::duration<double> seconds = std::chrono::system_clock::now().time_since_epoch() - age;
    return makeTuple({is_regular_file(place) ? fs::file_size(place) : 0, std::round(seconds.count() * 1e3) / 1e3});
}

void addReader(ModuleBuilder& module, std::string_view name, Value (*read)(const FilePath&)) {
    module.function(name, "path, /", [read](Call& c) {
        const std::string path = c.path(0);
        return onDisk(path, [&] { return read(placeToRead(path)); });
    });
}

void addWriter(ModuleBuilder& module, std::string_view name, void (*write)(const FilePath&)) {
    module.function(name, "path, /", [write](Call& c) {
        const std::string path = c.path(0);
        return onDisk(path, [&] {
            if (const std::optional<FilePath> place = placeToWrite(path)) {
                write(*place);
            }
            return Value();
        });
    });
}

void removeEntry(const FilePath& place, bool isFolder) {
    const fs::file_status status = fs::symlink_status(place);
    if (!exists(status) || (is_directory(status) && !platform::isLink(place)) != isFolder) {
        refuseWith(!exists(status) ? std::errc::no_such_file_or_directory
                   : isFolder      ? std::errc::not_a_directory
                                   : std::errc::is_a_directory);
    }
    if (isFolder && !is_empty(place)) { // for which Windows would say that access is denied
        refuseWith(std::errc::directory_not_empty);
    }
    fs::remove(place);
}

FilePath realPathOf(const FilePath& place) {
    std::error_code failure;
    FilePath real = resolved(place, failure);
    if (failure) {
        throw fs::filesystem_error("", failure);
    }
    return real;
}

// "/", "C:/" or "//server/share/"; empty for a relative path.
Value rootOfPath(Call& c) {
    const FilePath path = c.path(0);
    const std::string drive = path.drive();
    return path.has_root_directory() ? drive + '/' : drive;
}

void enterFolder(const FilePath& place) {
    const FilePath folder = realPathOf(place);
    if (!is_directory(folder)) {
        refuseWith(exists(folder) ? std::errc::not_a_directory : std::errc::no_such_file_or_directory);
    }
    auto& working = Interpreter::current().state<WorkingFolder>();
    working.path.edit(working) = folder;
}

Value renameEntry(Call& c) {
    const std::optional<FilePath> from = placeToWrite(c.path(0)), to = placeToWrite(c.path(1));
    return onDisk(c.path(0), [&] {
        if (from && to) {
            fs::rename(*from, *to);
        }
        return Value();
    });
}

Value gzipOver(Call& c) {
    const File& packed = c.object<File>("file");
    const bool writes = c.has("level");
    if (packed.settings().codec || !(writes ? packed.settings().writes : packed.settings().reads)) {
        throw valueError("gzip needs a binary file that is open for the same purpose.");
    }
    const int level = writes ? static_cast<int>(std::clamp<std::int64_t>(c.integer("level"), 0, 10)) : -1;
    return makeRef<File>(File::binaryType, openGzip(&packed.stream(), packed.tell(), level, c.boolean("closes")),
                         File::Settings{packed.settings().name, writes ? "wb" : "rb", !writes, writes});
}

} // namespace

FilePath placeToRead(const std::string& path) {
    return Interpreter::current().runtime().host.fileToRead(usablePath(path));
}

std::optional<FilePath> placeToWrite(const std::string& path) {
    return Interpreter::current().runtime().host.fileToWrite(usablePath(path));
}

Text hintForMissing(const std::string& path, bool isToWrite) {
    if (path.find_first_of("\a\b\f\n\r\t\v") != std::string::npos) {
        return "A backslash in a string starts an escape such as \\t. Write the path with / instead.";
    }
    std::error_code ignored;
    const FilePath place = absolute(placeToRead(path));
    if (!is_directory(place.parent_path(), ignored)) {
        return isToWrite ? Text("Make the folder {} first, with os.makedirs.", textOfPath(place.parent_path()))
                         : Text("There is no folder {}.", textOfPath(place.parent_path()));
    }
    Text similar;
    try {
        similar = spellingHint(textOfPath(place.filename()), namesInFolder(place.parent_path()));
    } catch (const fs::filesystem_error&) {
        // The folder may not be listed.
    }
    return similar.empty() ? Text("It was looked for in {}.", textOfPath(place.parent_path())) : similar;
}

void defineFilesModule(ModuleBuilder& module) {
    Interpreter::current().addException(badGzipFileType);
    module.type(badGzipFileType);
    module.value("devnull", nullDevice);
    module.function("fspath", "path, /", [](Call& c) -> Value { return c.path(0); });
    module.function("with_slashes", "path, /", [](Call& c) -> Value { return FilePath(c.path(0)).string(); });
    module.function("root", "path, /", rootOfPath);
    module.function("kind", "path, follows_links=True", kindOfPath);
    addReader(module, "size_and_time", sizeAndTime);
    addReader(module, "real_path", [](const FilePath& place) -> Value { return textOfPath(realPathOf(place)); });
    addReader(module, "names_in", [](const FilePath& place) {
        const std::vector<std::string> names = namesInFolder(place);
        return makeList(Values(names.begin(), names.end()));
    });
    addWriter(module, "make_folder", [](const FilePath& place) {
        if (!fs::create_directory(place)) {
            refuseWith(std::errc::file_exists);
        }
    });
    addWriter(module, "keep_private", [](const FilePath& place) {
        fs::permissions(place, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove);
    });
    addWriter(module, "remove_file", [](const FilePath& place) { removeEntry(place, false); });
    addWriter(module, "remove_folder", [](const FilePath& place) { removeEntry(place, true); });
    addWriter(module, "enter_folder", enterFolder);
    module.function("rename", "source, target, /", renameEntry);
    module.function("home", "", [](Call&) -> Value { return textOfPath(platform::homeFolder()); });
    module.function("temporary_folder", "",
                    [](Call&) { return onDisk("", [] { return Value(textOfPath(fs::temp_directory_path())); }); });
    module.function("gzip_over", "file, level, closes", gzipOver);
}

} // namespace td::script
