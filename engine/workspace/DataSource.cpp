#include "engine/workspace/DataSource.h"

#include "engine/base/Platform.h"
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

} // namespace

void DataSource::useFolder(const std::filesystem::path& folder) {
    digits_ = folder.empty() ? std::nullopt : std::optional(io::readDigitData(folder));
    folder_ = folder.empty() ? folder : absolute(folder).lexically_normal();
}

const io::DigitData& DataSource::digits() {
    if (!digits_) {
        digits_ = io::readDigitData(platform::resourceFolder() / "mnist-sample");
    }
    return *digits_;
}

DataSummary DataSource::summary() {
    if (!digits_) {
        return {"", sampleTrainCount, sampleTestCount};
    }
    return {folder_.string(), digits_->trainLabels.count(), digits_->testLabels.count()};
}

bool DataSource::offers(std::string_view path) {
    return std::ranges::find(digitArrays, path, &DigitArray::path) != std::end(digitArrays);
}

Tensor DataSource::load(std::string_view path) {
    return ops::clone(digits().*std::ranges::find(digitArrays, path, &DigitArray::path)->tensor);
}

void exportDigitArrays(const io::DigitData& digits, const std::filesystem::path& folder) {
    for (const DigitArray& array : digitArrays) {
        io::createFolder((folder / array.path).parent_path());
        io::writeNpy(folder / array.path, digits.*array.tensor);
    }
}

} // namespace td
