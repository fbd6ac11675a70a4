#pragma once

#include "engine/base/FilePath.h"
#include "engine/tensor/Tensor.h"

namespace td::io {

enum class DataSetKind { Mnist, FashionMnist, Cifar10, Other };

// A labelled set: N x height x width images, with a last axis of 3 if they are in colour, and N labels that count from
// 0, all uint8.
struct DigitData {
    Tensor trainImages;
    Tensor trainLabels;
    Tensor testImages;
    Tensor testLabels;
    FilePath place; // as given to readDigitData, made absolute

    DataSetKind kind = DataSetKind::Other;
    std::string name;                    // "MNIST", "Fashion-MNIST", "CIFAR-10", or another set's folder
    std::vector<std::string> classNames; // one for each label: "0" to "9", or "T-shirt/top", ...
    bool isSample = false;               // the built-in part of the set

    Shape imageShape() const { return trainImages.shape().slice(1, trainImages.rank()); }
};

// The official names of a set's four files, without ".gz".
constexpr const char* idxFileNames[] = {"train-images-idx3-ubyte", "train-labels-idx1-ubyte", "t10k-images-idx3-ubyte",
                                        "t10k-labels-idx1-ubyte"};

// Reads the set that `place` holds, and checks that its parts belong together.
DigitData readDigitData(const FilePath& place);

} // namespace td::io
