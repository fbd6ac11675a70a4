#include "engine/base/Platform.h"
#include "engine/script/binding/Native.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/modules/files/File.h"
#include "engine/script/modules/files/Paths.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

// open(), the methods of a file, and the module `io`.
namespace td::script {
namespace {

const Type unsupportedOperationType{"io.UnsupportedOperation", {}, &builtinException("OSError")};

std::size_t mostToRead(const Call& c) {
    const std::int64_t size = c.optionalInteger(1).value_or(-1);
    return size < 0 ? SIZE_MAX : size;
}

// A StringIO counts characters.
std::size_t positionIn(const File& file) {
    const std::string* text = file.stream().contents();
    return file.isA(File::stringType) ? countCharacters(std::string_view(*text).substr(0, file.tell())) : file.tell();
}

Value seekInFile(Call& c) {
    File& file = c.self<File>();
    const std::int64_t whence = c.integer("whence");
    if (whence < 0 || whence > 2 || (whence != 0 && c.integer(1) != 0 && file.settings().codec)) {
        throw Error("UnsupportedOperation", Text("seek counts from the start (0), or in a binary file also from the "
                                                 "present place (1) or the end (2)."));
    }
    const auto base = static_cast<std::int64_t>(whence == 0 ? 0 : whence == 1 ? file.tell() : file.stream().size());
    if (c.integer(1) < -base) {
        throw valueError("a position in a file cannot be negative.");
    }
    const std::size_t position = static_cast<std::size_t>(c.integer(1)) + base;
    const std::string* text = file.stream().contents();
    file.seek(file.isA(File::stringType) && whence == 0 ? bytesOfCharacters(*text, position) : position);
    return positionIn(file);
}

void defineFile(TypeBuilder& type) {
    type.method(
        "read", "self, size=-1, /", [](Call& c) { return c.self<File>().read(mostToRead(c), false); },
        "The rest of the file, or this much of it.");
    type.method(
        "readline", "self, size=-1, /", [](Call& c) { return c.self<File>().read(mostToRead(c), true); },
        "The next line with its ending, or an empty one at the end of the file.");
    type.method("readlines", "self, /", [](Call& c) { return makeList(collect(c.self<File>())); });
    type.method("write", "self, data, /", [](Call& c) -> Value {
        c.self<File>().write(c[1]);
        return length(c[1]);
    });
    type.method("writelines", "self, lines, /", [](Call& c) -> Value {
        for (const Value& line : collect(c[1])) {
            c.self<File>().write(line);
        }
        return {};
    });
    type.method("seek", "self, offset, whence=0, /", seekInFile);
    type.method("tell", "self", [](Call& c) -> Value { return positionIn(c.self<File>()); });
    type.method("flush", "self", [](Call& c) -> Value {
        c.self<File>().stream().flush();
        return {};
    });
    type.method("close", "self", [](Call& c) -> Value {
        c.self<File>().close();
        return {};
    });
    type.method("readable", "self", [](Call& c) -> Value { return c.self<File>().settings().reads; });
    type.method("writable", "self", [](Call& c) -> Value { return c.self<File>().settings().writes; });
    type.method("seekable", "self", [](Call&) -> Value { return true; });
    type.property("closed", [](Call& c) -> Value { return c.self<File>().isClosed(); });
    type.property("name", [](Call& c) { return c.self<File>().settings().name; });
    type.property("mode", [](Call& c) -> Value { return c.self<File>().settings().mode; });
    type.lacks("buffer detach fileno isatty peek read1 readinto truncate");
}

void takeTextSettings(File::Settings& settings, const Call& c) {
    settings.codec = std::make_shared<Codec>(c.has("encoding") ? c.text("encoding") : "UTF-8",
                                             c.has("errors") ? c.text("errors") : "strict");
    if (c.has("newline")) {
        c.choice("newline", {"", "\n", "\r", "\r\n"});
        settings.newline = c.text("newline");
    }
}

Value wrapAsText(Call& c) {
    const File& binary = c.object<File>("buffer");
    File::Settings settings = binary.settings();
    takeTextSettings(settings, c);
    return makeRef<File>(File::textType, &binary.stream(), std::move(settings), binary.tell());
}

void defineTextFile(TypeBuilder& type) {
    type.constructor("buffer, encoding=None, errors=None, newline=None", wrapAsText, "A binary file as a text file.");
    type.property("encoding", [](Call& c) -> Value { return c.self<File>().settings().codec->name(); });
}

Ref<File> fileInMemory(std::string bytes, bool isText, bool takesAnyLineEnd = false) {
    File::Settings settings{.codec = isText ? std::make_shared<Codec>("UTF-8", "strict") : nullptr,
                            .newline = takesAnyLineEnd ? "" : "\n"};
    return makeRef<File>(isText ? File::stringType : File::bytesType, openInMemory(std::move(bytes)),
                         std::move(settings));
}

Value contentsOfFile(Call& c) {
    std::string contents = *c.self<File>().stream().contents();
    const bool isText = c.self<File>().settings().codec != nullptr;
    return isText ? Value(Codec("UTF-8", "replace").decode(contents, true)) : makeBytes(std::move(contents));
}

void defineStringFile(TypeBuilder& type) {
    type.constructor(
        "initial_value='', newline='\\n'",
        [](Call& c) -> Value {
            return fileInMemory(c.has(0) ? c.text(0) : "", true, c.choice("newline", {"\n", ""}) == 1);
        },
        "A text file in memory.");
    type.method("getvalue", "self", contentsOfFile);
}

void defineBytesFile(TypeBuilder& type) {
    type.constructor(
        "initial_bytes=None",
        [](Call& c) -> Value { return fileInMemory(c.has(0) ? c.object<Bytes>(0).bytes() : "", false); },
        "A binary file in memory.");
    type.method("getvalue", "self", contentsOfFile);
}

Ref<ByteStream> streamToOpen(const std::string& path, char purpose, bool isUpdated) {
    if (path == nullDevice) {
        return openInMemory({});
    }
    const std::optional<FilePath> place = purpose == 'r' && !isUpdated ? placeToRead(path) : placeToWrite(path);
    if (!place) {
        return openInMemory({});
    }
    if (platform::namesDevice(*place)) {
        throw Error("OSError", Text("Windows does not allow '{}' as the name of a file.", path))
            .withHint("Leave out : and ?, and avoid the names of devices, such as con, nul and aux.");
    }
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(*place, ignored);
    if (exists(status) && (purpose == 'x' || is_directory(status))) {
        throw fileError(make_error_code(purpose == 'x' ? std::errc::file_exists : std::errc::is_a_directory), path);
    }
    if (is_other(status)) { // reading one could wait for ever, where Stop cannot reach
        throw Error("OSError", Text("'{}' is a device or a pipe, not a file.", path));
    }
    std::ios::openmode mode = purpose == 'r'   ? std::ios::in
                              : purpose == 'a' ? std::ios::app
                                               : std::ios::trunc | std::ios::out;
    try {
        return openOnDisk(*place, path, isUpdated ? mode | std::ios::in | std::ios::out : mode);
    } catch (Error& error) {
        error.hint = error.className == "FileNotFoundError" ? hintForMissing(path, purpose != 'r') : Text();
        throw;
    }
}

Value openFile(Call& c) {
    const std::string& mode = c.text("mode");
    std::string letters = mode;
    std::erase(letters, 't');
    const bool isBinary = std::erase(letters, 'b') > 0, isUpdated = std::erase(letters, '+') > 0;
    if (!isAmong(letters, "r w a x") || letters.size() != 1 || mode.size() > 2U + isUpdated) {
        throw valueError(Text("'{}' is not a mode for opening a file.", mode))
            .withHint("Write 'r', 'w', 'a' or 'x', and add 'b' for bytes.");
    }
    const std::string path = c.path("file");
    File::Settings settings{path, mode, letters == "r" || isUpdated, letters != "r" || isUpdated, letters == "a"};
    if (!isBinary) {
        takeTextSettings(settings, c);
    } else if (c.has("encoding") || c.has("errors") || c.has("newline")) {
        throw valueError("a binary file takes no encoding, errors or newline.");
    }
    return makeRef<File>(isBinary ? File::binaryType : File::textType, streamToOpen(path, letters[0], isUpdated),
                         std::move(settings));
}

Value remakeClosedFile(const RecipeParts& parts) {
    File::Settings settings{parts[0], parts.text(1)};
    settings.codec = parts.flag(2) ? std::make_shared<Codec>("UTF-8", "strict") : nullptr;
    const auto file = makeRef<File>(parts.flag(2) ? File::textType : File::binaryType, openInMemory({}), settings);
    file->close();
    return file;
}

Value remakeFileInMemory(const RecipeParts& parts) {
    const Ref<File> file = fileInMemory(parts.object<Bytes>(0).bytes(), parts.flag(2), parts.flag(3));
    file->seek(parts.integer(1));
    return file;
}

const Maker fileMakers[] = {{"io.closed", remakeClosedFile}, {"io.memory", remakeFileInMemory}};

} // namespace

const Type File::scriptType{"io.IOBase", defineFile, &Iterator::scriptType};
const Type File::textType{"_io.TextIOWrapper", defineTextFile, &scriptType};
const Type File::binaryType{"io.BufferedIOBase", {}, &scriptType};
const Type File::stringType{"_io.StringIO", defineStringFile, &scriptType};
const Type File::bytesType{"_io.BytesIO", defineBytesFile, &scriptType};

void addOpen(ModuleBuilder& module) {
    Interpreter::current().addException(unsupportedOperationType);
    module.function(
        "open", "file, mode='r', buffering=-1, encoding=None, errors=None, newline=None", openFile,
        "Opens a file to read ('r'), write ('w') or add to ('a'). Text is UTF-8 unless you name an encoding.");
}

void defineIoModule(ModuleBuilder& module) {
    addOpen(module);
    for (const Type* type : {&File::scriptType, &File::textType, &File::binaryType, &File::stringType, &File::bytesType,
                             &unsupportedOperationType}) {
        module.type(*type);
    }
    module.value("SEEK_SET", 0);
    module.value("SEEK_CUR", 1);
    module.value("SEEK_END", 2);
    module.lacks("BufferedReader BufferedWriter FileIO RawIOBase TextIOBase");
}

} // namespace td::script
