#include "engine/io/DataSetFiles.h"

#include "engine/io/FileFormat.h"
#include "engine/io/Refusals.h"

#include <algorithm>
#include <cctype>
#include <optional>
#include <vector>

namespace td::io {
namespace {

constexpr std::string_view trainImagesEnding = "train-images-idx3-ubyte";

// Spelt one way: "Train_Images.idx3-ubyte.gz" gives "train-images-idx3-ubyte", and "mnist.npz" gives "mnist-npz".
std::string plainNameOf(const FilePath& file) {
    std::string name = file.filename().string();
    std::ranges::transform(name, name.begin(), [](unsigned char letter) {
        return letter == '.' || letter == '_' ? '-' : std::tolower(letter);
    });
    while (name.ends_with("-gz")) {
        name.resize(name.size() - 3);
    }
    return name;
}

// Shortest names first. Some unpackers put each file in a folder of its own name, so those are looked into.
std::vector<FilePath> dataFilesIn(const FilePath& folder, bool looksDeeper = true) {
    std::vector<FilePath> files;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        std::error_code ignored;
        if (entry->is_regular_file(ignored) && !FilePath(entry->path()).filename().string().starts_with('.')) {
            files.push_back(entry->path());
        } else if (looksDeeper && plainNameOf(entry->path()).ends_with("-ubyte")) {
            std::ranges::copy(dataFilesIn(entry->path(), false), std::back_inserter(files));
        }
    }
    std::ranges::sort(files, {}, [](const FilePath& file) { return std::pair(file.filename().string().size(), file); });
    return files;
}

// Empty if there is none.
FilePath fileCalled(const std::vector<FilePath>& files, const std::string& plainName) {
    const auto found = std::ranges::find(files, plainName, plainNameOf);
    return found == files.end() ? FilePath() : *found;
}

Error missingDataFile(const FilePath& folder, const std::string& name) {
    return Error("FileNotFoundError", Text("{0} has no file called {1} or {1}.gz.", folder.string(), name))
        .withHint(Text("Choose a folder with the four files train-images-idx3-ubyte, train-labels-idx1-ubyte, "
                       "t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte, gzipped or not; or with mnist.npz; or with "
                       "CSV files whose names have “train” and “test”."));
}

// `prefix` is what comes before the official names, such as "emnist-digits-".
DataSetFiles idxFilesIn(const FilePath& folder, const std::vector<FilePath>& files, const std::string& prefix) {
    const auto find = [&](const std::string& split, const char* ending) {
        FilePath file = fileCalled(files, prefix + split + ending);
        file = file.empty() && split == "t10k" ? fileCalled(files, prefix + "test" + ending) : file;
        if (file.empty()) {
            throw missingDataFile(folder, prefix + split + ending);
        }
        return file;
    };
    return {DataSetFiles::Layout::Idx, find("train", "-images-idx3-ubyte"), find("train", "-labels-idx1-ubyte"),
            find("t10k", "-images-idx3-ubyte"), find("t10k", "-labels-idx1-ubyte")};
}

DataSetFiles npzFilesOf(const FilePath& file) {
    return {DataSetFiles::Layout::Npz, file, file, file, file};
}

// The file whose name has the word `other` in place of `own`; empty if there is none.
FilePath counterpartOf(const FilePath& file, const std::vector<FilePath>& files, std::string_view own,
                       std::string_view other) {
    std::string name = plainNameOf(file);
    const std::size_t at = name.find(own);
    return at == std::string::npos ? FilePath() : fileCalled(files, name.replace(at, own.size(), other));
}

DataSetFiles csvFilesAround(const FilePath& file, const std::vector<FilePath>& files) {
    if (const FilePath train = counterpartOf(file, files, "test", "train"); !train.empty()) {
        return {DataSetFiles::Layout::Csv, train, train, file, file};
    }
    const FilePath test = counterpartOf(file, files, "train", "test");
    return {DataSetFiles::Layout::Csv, file, file, test, test};
}

std::vector<FilePath> filesEndingIn(std::vector<FilePath> files, std::string_view ending) {
    std::erase_if(files, [&](const FilePath& file) { return !plainNameOf(file).ends_with(ending); });
    return files;
}

std::optional<DataSetFiles> dataSetIn(const FilePath& folder) {
    const std::vector<FilePath> files = dataFilesIn(folder);
    if (const auto images = filesEndingIn(files, trainImagesEnding); !images.empty()) {
        const std::string name = plainNameOf(images.front());
        return idxFilesIn(folder, files, name.substr(0, name.size() - trainImagesEnding.size()));
    }
    if (const FilePath keras = fileCalled(files, "mnist-npz"); !keras.empty()) {
        return npzFilesOf(keras);
    }
    const std::vector<FilePath> tables = filesEndingIn(files, "-csv");
    for (const FilePath& table : tables) {
        if (plainNameOf(table).find("train") != std::string::npos) {
            return csvFilesAround(table, files);
        }
    }
    if (const auto archives = filesEndingIn(files, "-npz"); archives.size() == 1) {
        return npzFilesOf(archives.front());
    }
    return tables.size() == 1 ? std::optional(csvFilesAround(tables.front(), files)) : std::nullopt;
}

DataSetFiles dataSetAround(const FilePath& file) {
    const FilePath folder = absolute(file).parent_path();
    const std::string name = plainNameOf(file);
    switch (recogniseFile(file)) {
    case FileFormat::Npz: return npzFilesOf(file);
    case FileFormat::Table: return csvFilesAround(file, dataFilesIn(folder));
    case FileFormat::Idx: {
        const std::size_t split = std::min({name.rfind("train-"), name.rfind("t10k-"), name.rfind("test-")});
        return idxFilesIn(folder, dataFilesIn(folder), split == std::string::npos ? "" : name.substr(0, split));
    }
    default:
        throw damagedFile(file, Text("it is not a set of labelled images."))
            .withHint(Text("Choose an IDX file, mnist.npz, or a CSV file with a label and 784 pixels in each row."));
    }
}

} // namespace

DataSetFiles findDataSetFiles(const FilePath& place) {
    std::error_code ignored;
    if (is_regular_file(place, ignored)) {
        return dataSetAround(place);
    }
    if (!is_directory(place, ignored)) {
        throw Error("FileNotFoundError", Text("there is no folder {}.", place.string()));
    }
    std::vector<FilePath> folders;
    for (const char* below : {"raw", "MNIST/raw", "MNIST", "FashionMNIST/raw", "FashionMNIST", "datasets"}) {
        folders.push_back(place / below);
    }
    // A stray table in the folder itself must not hide the IDX files below it.
    const bool hasIdx = !filesEndingIn(dataFilesIn(place), trainImagesEnding).empty();
    folders.insert(hasIdx ? folders.begin() : folders.end(), place);
    for (const FilePath& folder : folders) {
        if (std::optional<DataSetFiles> files = dataSetIn(folder)) {
            return *files;
        }
    }
    throw missingDataFile(place, std::string(trainImagesEnding));
}

} // namespace td::io
