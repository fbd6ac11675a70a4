#include "engine/io/Refusals.h"

#include "engine/base/Memory.h"
#include "engine/tensor/Shape.h"

#include <algorithm>
#include <cctype>
#include <optional>

namespace td::io {
namespace {

// The first words in lower case, without a byte-order mark, leading blanks or the zero bytes of UTF-16.
std::string openingWords(std::string_view bytes) {
    constexpr std::string_view blanks(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0", 10);
    std::string words;
    for (const char byte : bytes.substr(std::min(bytes.find_first_not_of(blanks), bytes.size()), 200)) {
        if (byte != '\0') {
            words += static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
        }
    }
    return words;
}

// A header such as <DATE>,<OPEN> is no markup.
bool isWebPage(std::string_view words) {
    const auto tags = {"<!", "<?xml", "<html", "<head>", "<head ", "<body", "<meta ", "<script", "<div", "<h1"};
    return std::any_of(tags.begin(), tags.end(), [&](const char* tag) { return words.starts_with(tag); }) ||
           (words.starts_with('<') && words.find("</") != std::string_view::npos);
}

bool isPickle(std::string_view bytes) {
    const bool hasProtocol = bytes.size() > 1 && bytes[0] == '\x80' && bytes[1] >= 2 && bytes[1] <= 5;
    return hasProtocol || bytes.starts_with("(dp0\n") || bytes.starts_with("(lp0\n") || bytes.starts_with("cnumpy.");
}

std::optional<Error> foreignFileError(std::string_view bytes, const FilePath& path) {
    const std::string words = openingWords(bytes);
    if (bytes.size() < 200 && words.empty()) {
        return damagedFile(path, Text("it is empty.")).withHint(Text("Save, copy or download the file again."));
    }
    if (isWebPage(words)) {
        return damagedFile(path, Text("it is a web page, not data."))
            .withHint(
                Text("The download probably saved an error page, or a page about the file. Download the file itself."));
    }
    if (isPickle(bytes)) {
        return pickledFile(path);
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        // An encrypted .xlsx file is wrapped in the old format, whose list of streams may lie anywhere in it.
        const bool isEncrypted = bytes.find(std::string_view("E\0n\0c\0r\0y\0p\0t\0", 14)) != std::string_view::npos;
        return damagedFile(path, isEncrypted ? Text("it is a workbook that is encrypted with a password.")
                                             : Text("it is in the old Office format (.xls), or is encrypted with a "
                                                    "password."))
            .withHint(Text("Open it in its own program, and save it as .xlsx or CSV, without a password."));
    }
    if (words.starts_with("version https://git-lfs")) {
        return damagedFile(path, Text("it is a Git LFS pointer, which only stands for the real file."))
            .withHint(Text("Fetch the file with git lfs pull, or download it from the repository's page."));
    }
    const std::pair<std::string_view, const char*> others[] = {
        {"\x89HDF", "HDF5"}, {"%PDF-", "PDF"}, {"MATLAB 5.0", "MATLAB"}, {"PAR1\x15", "Parquet"}, {"{\"", "JSON"},
        {"[{", "JSON"},      {"[[", "JSON"},   {"{\n", "JSON"},          {"[\n", "JSON"},         {"{\r", "JSON"}};
    for (const auto& [magic, name] : others) {
        if (bytes.starts_with(magic)) {
            return damagedFile(path, Text("it is in the {} format, which TensorDesk does not read.", name))
                .withHint(Text("Save the data as .npy, .npz, safetensors or CSV."));
        }
    }
    return std::nullopt;
}

} // namespace

Error damagedFile(const FilePath& path, const Text& cause) {
    return {"ValueError", Text("cannot read {}: {}", path.string(), cause)};
}

Error brokenCopy(const FilePath& path, const Text& cause) {
    return damagedFile(path, cause).withHint(Text("Copy or download the file again."));
}

Error pickledFile(const FilePath& path) {
    return damagedFile(path, Text("it holds pickled Python objects."))
        .withHint(Text("Read it with torch.load if torch.save wrote it, and otherwise with pickle.load."));
}

Error spreadsheetFile(const FilePath& path) {
    return damagedFile(
               path, Text("it is an office document in a format that TensorDesk does not read, such as .ods or .xlsb."))
        .withHint(Text("Open it in its own program, and save it as .xlsx or CSV, without a password."));
}

Error tooManyAxes(const FilePath& path) {
    return damagedFile(path, Text("it has more than the {} axes that a tensor may have.", Shape::maxRank))
        .withHint(Text("Reshape the array before saving it."));
}

Error wrongFormat(std::string_view bytes, const char* wanted, const FilePath& path) {
    if (bytes.starts_with("PK") && bytes.substr(0, 1024).find("data.pkl") != std::string_view::npos) {
        return pickledFile(path);
    }
    return foreignFileError(bytes, path)
        .value_or(damagedFile(path, Text("it is not in the {} format.", wanted))
                      .withHint(Text(
                          "Check that it is the right file. File > Import recognises each format by its content.")));
}

void refuseForeignFile(std::string_view bytes, const FilePath& path) {
    if (std::optional<Error> error = foreignFileError(bytes, path)) {
        throw std::move(*error);
    }
}

void requireRoomToRead(const FilePath& path, double bytes) {
    const auto used = static_cast<double>(memory::inUse());
    const auto allowed = static_cast<double>(memory::limit());
    if (bytes + used > allowed) {
        throw Error("MemoryError",
                    Text("cannot read {}: it needs {} of memory, and TensorDesk may use {} ({} is in use).",
                         path.string(), memory::describeBytes(bytes), memory::describeBytes(allowed),
                         memory::describeBytes(used)))
            .withHint(Text("Save a smaller part of the data, or free large values with del."));
    }
}

} // namespace td::io
