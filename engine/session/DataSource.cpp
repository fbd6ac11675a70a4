#include "engine/session/DataSource.h"

#include "engine/base/Platform.h"
#include "engine/io/Cifar.h"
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

FilePath sampleFolderOf(io::DataSetKind kind) {
    return platform::resourceFolder() / (kind == io::DataSetKind::Mnist ? "mnist-sample" : "fashion-mnist-sample");
}

bool holdsIdxFiles(const FilePath& folder) {
    return !folder.empty() && std::ranges::all_of(io::idxFileNames, [&](const char* name) {
        std::error_code ignored;
        return is_regular_file(folder / (std::string(name) + ".gz"), ignored);
    });
}

// As torchvision names it, so that its folders and ours can stand in for each other.
const char* setFolderName(io::DataSetKind kind) {
    return kind == io::DataSetKind::Mnist ? "MNIST" : kind == io::DataSetKind::Cifar10 ? "CIFAR10" : "FashionMNIST";
}

// The lessons and experiments that read these arrays are written for MNIST's size.
const io::DigitData& requireDigitSize(const io::DigitData& data) {
    if (data.imageShape() != Shape{28, 28}) {
        throw Error("ValueError", Text("this code is for grey images of 28 x 28, and those of {} are {}.", data.name,
                                       describe(data.imageShape())))
            .withHint(Text("Choose another set with File > Data sets, or train on this one with code of your own."));
    }
    return data;
}

} // namespace

void DataSource::useFolder(const FilePath& folder) {
    digits_ = folder.empty() ? std::nullopt : std::optional(io::readDigitData(folder));
    folder_ = folder.empty() ? folder : absolute(folder).lexically_normal();
    ownChoice_.reset();
}

void DataSource::useFolderOfFile(const FilePath& folder) {
    auto own = ownChoice_.value_or(std::pair(folder_, digits_));
    useFolder(folder);
    ownChoice_ = std::move(own);
}

void DataSource::returnToOwnChoice() {
    if (ownChoice_) {
        std::tie(folder_, digits_) = *std::exchange(ownChoice_, {});
    }
}

const io::DigitData& DataSource::digits() {
    if (!digits_) {
        digits_ = sampleOf(io::DataSetKind::Mnist);
    }
    return *digits_;
}

std::vector<io::DigitData> DataSource::setsInMemory() const {
    std::vector sets{digits_.value_or(io::DigitData()), beside_};
    std::erase_if(sets, [](const io::DigitData& set) { return !set.trainImages; });
    return sets;
}

DataSummary DataSource::summary() {
    if (!digits_) {
        return {"",
                sampleTrainCount,
                sampleTestCount,
                "MNIST",
                {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"},
                ownChoice_.has_value()};
    }
    return {folder_.string(), digits_->trainLabels.count(), digits_->testLabels.count(),
            digits_->name,    digits_->classNames,          ownChoice_.has_value()};
}

io::DigitData DataSource::particular(io::DataSetKind kind) {
    const FilePath place = fullSetFor(kind);
    if (place.empty() && kind == io::DataSetKind::Cifar10) {
        throw Error("RuntimeError", Text("CIFAR-10 is not on this computer, and TensorDesk has no sample of it."))
            .withHint(Text("Download it with File > Data sets. Or put cifar-10-python.tar.gz into the data set's root "
                           "folder, or name its folder with --data."));
    }
    if (place.empty()) {
        return folder_.empty() && kind == io::DataSetKind::Mnist ? digits() : sampleOf(kind);
    }
    if (place == folder_ && digits_->kind == kind) {
        return *digits_;
    }
    if (place != besideFolder_) {
        beside_ = io::readDigitData(place);
        besideFolder_ = place;
    }
    if (beside_.kind != kind) {
        throw io::damagedFile(place, Text("it should hold {}, but holds another data set.", nameOf(kind)));
    }
    return beside_;
}

FilePath DataSource::fullSetFor(io::DataSetKind kind) const {
    if (folder_.empty()) {
        return fullSetFolderOf(kind);
    }
    if (digits_->kind == kind) {
        return folder_;
    }
    if (FilePath found = io::findCifar(folder_); kind == io::DataSetKind::Cifar10 && !found.empty()) {
        return found;
    }
    std::error_code ignored;
    const FilePath below = folder_ / setFolderName(kind);
    return is_directory(below, ignored) ? below : fullSetFolderOf(kind);
}

io::DigitData DataSource::sampleOf(io::DataSetKind kind) {
    io::DigitData sample = io::readDigitData(sampleFolderOf(kind));
    sample.isSample = true;
    return sample;
}

bool DataSource::offers(std::string_view path) {
    return std::ranges::find(digitArrays, path, &DigitArray::path) != std::end(digitArrays);
}

Tensor DataSource::load(std::string_view path) {
    return ops::clone(requireDigitSize(digits()).*std::ranges::find(digitArrays, path, &DigitArray::path)->tensor);
}

FilePath downloadFolderOf(io::DataSetKind kind) {
    return platform::userDataFolder() / "data" / setFolderName(kind);
}

bool isDownloaded(io::DataSetKind kind) {
    return kind == io::DataSetKind::Cifar10 ? !io::findCifar(downloadFolderOf(kind)).empty()
                                            : holdsIdxFiles(downloadFolderOf(kind));
}

FilePath fullSetFolderOf(io::DataSetKind kind) {
    if (isDownloaded(kind)) {
        return downloadFolderOf(kind);
    }
    const FilePath packaged =
        kind == io::DataSetKind::FashionMnist ? platform::findSystemData("datasets/fashion-mnist") : "";
    return holdsIdxFiles(packaged) ? packaged : "";
}

void exportDigitArrays(const io::DigitData& digits, const FilePath& folder) {
    for (const DigitArray& array : digitArrays) {
        io::createFolder((folder / array.path).parent_path());
        io::writeNpy(folder / array.path, requireDigitSize(digits).*array.tensor);
    }
}

} // namespace td
