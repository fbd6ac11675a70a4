#include "engine/io/DigitData.h"

#include "engine/io/DataSetNames.h"
#include "engine/io/Files.h"
#include "engine/io/Idx.h"

#include <tuple>

namespace td::io {
namespace {

constexpr std::int64_t digitSide = 28;

// Some unpackers write train-images.idx3-ubyte, or put each file in a folder of its own name.
std::filesystem::path findIdxFile(const std::filesystem::path& folder, const std::string& stem, const char* ending) {
    const std::string official = stem + '-' + ending;
    const std::string dotted = stem + '.' + ending;
    for (const std::filesystem::path& place : {folder, folder / official, folder / "raw", folder / "MNIST/raw"}) {
        for (const std::string& name : {official, official + ".gz", dotted, dotted + ".gz"}) {
            std::error_code ignored;
            if (is_regular_file(place / name, ignored)) {
                return place / name;
            }
        }
    }
    throw Error("FileNotFoundError", Text("{0} has no file called {1} or {1}.gz.", folder.string(), official))
        .withHint("Choose the folder with MNIST's four files: train-images-idx3-ubyte, train-labels-idx1-ubyte, "
                  "t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte, gzipped or not.");
}

Tensor readDigitImages(const std::filesystem::path& path) {
    Tensor images = readIdx(path);
    if (images.rank() != 3 || images.size(1) != digitSide || images.size(2) != digitSide ||
        images.dtype() != DType::UInt8) {
        throw damagedFile(path, Text("it should hold 28 x 28 images in uint8, but its shape is {} and its dtype {}.",
                                     describe(images.shape()), nameOf(images.dtype())));
    }
    if (images.size(0) == 0) {
        throw damagedFile(path, "it holds no images.");
    }
    return images;
}

Tensor readDigitLabels(const std::filesystem::path& path) {
    Tensor labels = readIdx(path);
    if (labels.rank() != 1 || labels.dtype() != DType::UInt8) {
        throw damagedFile(path, Text("it should hold a list of uint8 labels, but its shape is {} and its dtype {}.",
                                     describe(labels.shape()), nameOf(labels.dtype())));
    }
    return labels;
}

std::pair<Tensor, Tensor> readDigitSplit(const std::filesystem::path& folder, const std::string& split) {
    const std::filesystem::path imageFile = findIdxFile(folder, split + "-images", "idx3-ubyte");
    const std::filesystem::path labelFile = findIdxFile(folder, split + "-labels", "idx1-ubyte");
    const Tensor images = readDigitImages(imageFile);
    const Tensor labels = readDigitLabels(labelFile);
    if (images.size(0) != labels.size(0)) {
        throw Error("ValueError", Text("{} holds {} images, but {} holds {} labels.", imageFile.string(),
                                       images.size(0), labelFile.filename().string(), labels.size(0)))
            .withHint("The two files must come from the same set.");
    }
    return {images, labels};
}

} // namespace

DigitData readDigitData(const std::filesystem::path& folder) {
    std::error_code ignored;
    if (!is_directory(folder, ignored)) {
        throw Error("FileNotFoundError", Text("there is no folder {}.", folder.string()));
    }
    DigitData data;
    std::tie(data.trainImages, data.trainLabels) = readDigitSplit(folder, "train");
    std::tie(data.testImages, data.testLabels) = readDigitSplit(folder, "t10k");
    nameDataSet(data,
                {findIdxFile(folder, "train-labels", "idx1-ubyte"), findIdxFile(folder, "t10k-labels", "idx1-ubyte")});
    return data;
}

} // namespace td::io
