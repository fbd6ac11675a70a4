#include "engine/session/DataSource.h"

#include "engine/base/Platform.h"
#include "engine/io/DataSetNames.h"
#include "engine/io/Files.h"
#include "engine/io/Npy.h"
#include "engine/ops/creation/Conversion.h"

#include <algorithm>

namespace td {
namespace {

struct DigitArray {
    std::string_view path;
    Tensor io::DigitData::* tensor;
};

constexpr DigitArray digitArrays[] = {
    {"mnist/train-images.npy", &io::DigitData::trainImages},
    {"mnist/train-labels.npy", &io::DigitData::trainLabels},
    {"mnist/test-images.npy", &io::DigitData::testImages},
    {"mnist/test-labels.npy", &io::DigitData::testLabels},
};

// Known without reading the files, which start-up should not wait for.
constexpr std::int64_t sampleTrainCount = 4000;
constexpr std::int64_t sampleTestCount = 1000;

io::DigitData readDigitSample() {
    io::DigitData sample = io::readDigitData(platform::resourceFolder() / "mnist-sample");
    sample.isSample = true;
    return sample;
}

// As torchvision names it, so that its folders and ours can stand in for each other.
const char* setFolderName(io::DataSetKind kind) {
    return kind == io::DataSetKind::Mnist ? "MNIST" : "FashionMNIST";
}

} // namespace

void DataSource::useFolder(const std::filesystem::path& folder) {
    digits_ = folder.empty() ? std::nullopt : std::optional(io::readDigitData(folder));
    folder_ = folder.empty() ? folder : absolute(folder).lexically_normal();
}

const io::DigitData& DataSource::digits() {
    if (!digits_) {
        digits_ = readDigitSample();
    }
    return *digits_;
}

DataSummary DataSource::summary() {
    if (!digits_) {
        return {"", sampleTrainCount, sampleTestCount, "MNIST", {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}};
    }
    return {folder_.string(), digits_->trainLabels.count(), digits_->testLabels.count(), digits_->name,
            digits_->classNames};
}

io::DigitData DataSource::particular(io::DataSetKind kind) {
    const bool usesFolder = !folder_.empty();
    if (usesFolder && digits_->kind == kind) {
        return *digits_;
    }
    std::filesystem::path place = folder_ / setFolderName(kind);
    std::error_code ignored;
    if (!usesFolder || !is_directory(place, ignored)) {
        if (usesFolder && digits_->kind == io::DataSetKind::Other) {
            return *digits_;
        }
        place = isDownloaded(kind) ? downloadFolderOf(kind) : "";
    }
    if (!place.empty()) {
        if (place != besideFolder_) {
            beside_ = io::readDigitData(place);
            besideFolder_ = place;
        }
        return beside_;
    }
    if (kind == io::DataSetKind::Mnist) {
        return usesFolder ? readDigitSample() : digits();
    }
    throw Error("FileNotFoundError",
                Text("TensorDesk does not have {} yet, and a script never downloads.", nameOf(kind)))
        .withHint(Text("Download it with File > Data sets in the window, or name its folder with --data."));
}

bool DataSource::offers(std::string_view path) {
    return std::ranges::find(digitArrays, path, &DigitArray::path) != std::end(digitArrays);
}

Tensor DataSource::load(std::string_view path) {
    return ops::clone(digits().*std::ranges::find(digitArrays, path, &DigitArray::path)->tensor);
}

std::filesystem::path downloadFolderOf(io::DataSetKind kind) {
    return platform::userDataFolder() / "data" / setFolderName(kind);
}

bool isDownloaded(io::DataSetKind kind) {
    return std::ranges::all_of(io::idxFileNames, [&](const char* name) {
        std::error_code ignored;
        return is_regular_file(downloadFolderOf(kind) / (std::string(name) + ".gz"), ignored);
    });
}

void exportDigitArrays(const io::DigitData& digits, const std::filesystem::path& folder) {
    for (const DigitArray& array : digitArrays) {
        io::createFolder((folder / array.path).parent_path());
        io::writeNpy(folder / array.path, digits.*array.tensor);
    }
}

} // namespace td
