#include "engine/io/DigitData.h"

#include "engine/base/Stop.h"
#include "engine/io/Cifar.h"
#include "engine/io/DataSetFiles.h"
#include "engine/io/DataSetNames.h"
#include "engine/io/Idx.h"
#include "engine/io/Npz.h"
#include "engine/io/table/Table.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Creation.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"

#include <algorithm>
#include <cmath>

namespace td::io {
namespace {

constexpr std::int64_t digitSide = 28;
constexpr std::int64_t digitPixels = digitSide * digitSide;

struct DigitSplit {
    Tensor images;
    Tensor labels;
};

// One row for each image. `refusal` words the first value that is no whole number from 0 to 255.
Tensor asByteRows(const Tensor& rows, const FilePath& file, Text (*refusal)(std::int64_t, double)) {
    if (rows.dtype() == DType::UInt8) {
        return ops::contiguous(rows);
    }
    constexpr std::int64_t rowsAtOnce = 1024;
    const Tensor bytes = ops::empty(rows.shape(), DType::UInt8);
    std::int64_t written = 0;
    for (std::int64_t first = 0; first < rows.size(0); first += rowsAtOnce) {
        throwIfStopped();
        const Tensor block = ops::narrow(rows, 0, first, std::min(rowsAtOnce, rows.size(0) - first));
        for (const double value : ops::toDoubles(block)) {
            if (!(value >= 0 && value <= UINT8_MAX) || value != std::floor(value)) {
                throw damagedFile(file, refusal(written / (rows.count() / rows.size(0)), value));
            }
            bytes.writableData()[written++] = static_cast<std::byte>(static_cast<int>(value));
        }
    }
    bytes.storage().beginWrite();
    return bytes;
}

Tensor checkedImages(const Tensor& images, const FilePath& file) {
    Shape each = images.rank() > 0 ? images.shape().slice(1, images.rank()) : Shape();
    each = each == Shape{digitPixels}         ? Shape{digitSide, digitSide}
           : each.rank() == 3 && each[2] == 1 ? each.slice(0, 2)
                                              : each;
    if ((each.rank() != 2 && (each.rank() != 3 || each[2] != 3)) || each.count() == 0) {
        throw damagedFile(file,
                          Text("it should hold images as N x height x width, or x 3 for colour, but its shape is {}.",
                               describe(images.shape())));
    }
    if (images.size(0) == 0) {
        throw damagedFile(file, Text("it holds no images."));
    }
    const Tensor bytes = asByteRows(images, file, [](std::int64_t image, double value) {
        return Text("image {} has a pixel of {}, and pixels are whole numbers from 0 to 255.", image, value);
    });
    each.insert(0, images.size(0));
    return ops::reshape(bytes, each);
}

Tensor checkedLabels(const Tensor& labels, const FilePath& file) {
    if (labels.rank() == 0 || labels.count() != labels.size(0)) {
        throw damagedFile(file,
                          Text("it should hold a list of labels, but its shape is {}.", describe(labels.shape())));
    }
    return asByteRows(ops::reshape(labels, {labels.count()}), file, [](std::int64_t image, double value) {
        return Text("the label of image {} is {}, which is out of range: labels are whole numbers from 0 to 255.",
                    image, value);
    });
}

DigitSplit pairedSplit(Tensor images, const std::string& imagesName, Tensor labels, const std::string& labelsName) {
    if (images.size(0) != labels.size(0)) {
        throw Error("ValueError", Text("{} holds {} images, but {} holds {} labels.", imagesName, images.size(0),
                                       labelsName, labels.size(0)))
            .withHint(Text("The images and the labels must come from the same set."));
    }
    return {std::move(images), std::move(labels)};
}

DigitSplit readIdxSplit(const FilePath& imageFile, const FilePath& labelFile) {
    const Tensor images = checkedImages(readIdx(imageFile), imageFile);
    return pairedSplit(images, imageFile.string(), checkedLabels(readIdx(labelFile), labelFile),
                       labelFile.filename().string());
}

DigitSplit readNpzSplit(const ZipReader& archive, const std::string& split) {
    const auto read = [&](const std::string& name) {
        if (!archive.has(name + ".npy")) {
            throw damagedFile(archive.path(), Text("it has no array called {}.", name))
                .withHint(Text("A data set in an npz file has the arrays x_train, y_train, x_test and y_test."));
        }
        return readNpyEntry(archive, name + ".npy");
    };
    const Tensor images = checkedImages(read("x_" + split), archive.path());
    return pairedSplit(images, archive.path().string() + ": x_" + split,
                       checkedLabels(read("y_" + split), archive.path()), "y_" + split);
}

DigitSplit splitOfTable(const Table& table, const FilePath& file) {
    const Text layout("Each row is a label, a whole number that counts from 0, and then the 784 pixels of its image.");
    if (table.values.size(1) != 1 + digitPixels) {
        throw damagedFile(file, Text("its rows have {} cells, not 785.", table.values.size(1))).withHint(layout);
    }
    for (std::size_t column = 1; column < table.layout.columns.size(); ++column) {
        if (const std::string& name = table.layout.columns[column].name; name == "label" || name == "Label") {
            throw damagedFile(file, Text("its labels are in column {}, not in the first.", column + 1))
                .withHint(layout);
        }
    }
    if (table.layout.columns.front().use != ColumnUse::Numbers) {
        throw damagedFile(file, Text("its first column holds words, not labels.")).withHint(layout);
    }
    DigitSplit split{checkedImages(ops::narrow(table.values, 1, 1, digitPixels), file),
                     checkedLabels(ops::narrow(table.values, 1, 0, 1), file)};
    constexpr std::int64_t rowsThatShouldDiffer = 10;
    const std::byte* labels = split.labels.data();
    if (split.labels.count() >= rowsThatShouldDiffer &&
        std::all_of(labels, labels + split.labels.count(), [](std::byte label) { return label == std::byte{0}; })) {
        throw damagedFile(file, Text("its first column is 0 in every row, so the labels must be in another."))
            .withHint(layout);
    }
    return split;
}

// Without labelled test images, as in Kaggle's competition, the last sixth of the training images stand in.
std::pair<DigitSplit, DigitSplit> readCsvSplits(const DataSetFiles& files) {
    const DigitSplit all = splitOfTable(readTable(files.trainImages), files.trainImages);
    if (!files.testImages.empty()) {
        if (const Table test = readTable(files.testImages); test.values.size(1) != digitPixels) {
            return {all, splitOfTable(test, files.testImages)};
        }
    }
    const std::int64_t count = all.labels.count();
    if (count < 2) {
        throw damagedFile(files.trainImages, Text("one image is too few to train on and to test with."));
    }
    const auto part = [&](std::int64_t first, std::int64_t length) {
        return DigitSplit{ops::narrow(all.images, 0, first, length), ops::narrow(all.labels, 0, first, length)};
    };
    const std::int64_t tested = std::max<std::int64_t>(count / 6, 1);
    return {part(0, count - tested), part(count - tested, tested)};
}

std::pair<DigitSplit, DigitSplit> readSplits(const DataSetFiles& files) {
    if (files.layout == DataSetFiles::Layout::Idx) {
        return {readIdxSplit(files.trainImages, files.trainLabels), readIdxSplit(files.testImages, files.testLabels)};
    }
    if (files.layout == DataSetFiles::Layout::Csv) {
        return readCsvSplits(files);
    }
    const ZipReader archive(files.trainImages);
    return {readNpzSplit(archive, "train"), readNpzSplit(archive, "test")};
}

bool holdsIdxSet(const FilePath& place) {
    try {
        return is_directory(place) && findDataSetFiles(place).layout == DataSetFiles::Layout::Idx;
    } catch (const Error&) {
        return false;
    }
}

// A folder that tutorials have filled with MNIST and CIFAR alike goes on standing for the former.
std::pair<FilePath, int> cifarMeantBy(const FilePath& place) {
    for (const int classes : {10, 100}) {
        if (const FilePath found = findCifar(place, classes); !found.empty() && !holdsIdxSet(place)) {
            return {found, classes};
        }
    }
    return {};
}

} // namespace

DigitData readDigitData(const FilePath& place) {
    if (const auto [found, classes] = cifarMeantBy(place); !found.empty()) {
        return readCifar(found, classes);
    }
    const DataSetFiles files = findDataSetFiles(place);
    const auto [train, test] = readSplits(files);
    DigitData data{train.images, train.labels, test.images, test.labels, absolute(place)};
    if (const Shape tested = test.images.shape().slice(1, test.images.rank()); tested != data.imageShape()) {
        throw damagedFile(files.testImages, Text("its test images are {}, but the training images are {}.",
                                                 describe(tested), describe(data.imageShape())));
    }
    nameDataSet(data, {files.trainLabels, files.testLabels.empty() ? files.trainLabels : files.testLabels});
    return data;
}

} // namespace td::io
