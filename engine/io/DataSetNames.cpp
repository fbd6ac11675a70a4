#include "engine/io/DataSetNames.h"

#include "engine/io/Files.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>

namespace td::io {
namespace {

constexpr std::size_t usualClassCount = 10;

using TenLabels = std::array<std::uint8_t, 10>;

struct KnownDataSet {
    DataSetKind kind;
    TenLabels firstTrainLabels;
    TenLabels firstTestLabels;
};

constexpr KnownDataSet knownDataSets[] = {
    {DataSetKind::Mnist, {5, 0, 4, 1, 9, 2, 1, 3, 1, 4}, {7, 2, 1, 0, 4, 1, 4, 9, 5, 9}},
    {DataSetKind::FashionMnist, {9, 0, 0, 3, 0, 2, 7, 2, 5, 5}, {9, 2, 1, 1, 6, 1, 4, 6, 5, 7}},
};

constexpr const char* fashionClassNames[] = {"T-shirt/top", "Trouser", "Pullover", "Dress", "Coat",
                                             "Sandal",      "Shirt",   "Sneaker",  "Bag",   "Ankle boot"};

std::span<const std::uint8_t> labelsOf(const Tensor& labels) {
    return {reinterpret_cast<const std::uint8_t*>(labels.data()), static_cast<std::size_t>(labels.count())};
}

bool labelsBeginWith(const Tensor& labels, const TenLabels& first) {
    return labelsOf(labels).size() >= first.size() && std::ranges::equal(labelsOf(labels).first(first.size()), first);
}

std::size_t labelsReach(const Tensor& labels) {
    return std::size_t{1} + std::ranges::max(labelsOf(labels));
}

// The nearest folder whose name says something: not torchvision's raw/, nor one that an unpacker made for a file.
std::string folderNameOf(const FilePath& file) {
    FilePath folder = absolute(file).lexically_normal().parent_path();
    while (folder.filename() == "raw" || folder.filename().string().ends_with("-ubyte")) {
        folder = folder.parent_path();
    }
    return folder.filename().string();
}

// KMNIST and EMNIST are other sets, so a name must begin with the word.
DataSetKind kindCalled(std::string name) {
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (name.find("fashion") != std::string::npos) {
        return DataSetKind::FashionMnist;
    }
    return name.starts_with("mnist") ? DataSetKind::Mnist : DataSetKind::Other;
}

// Labels up to 9 are always in range. Higher ones count as classes while they follow on from each other and the
// test set has them too, so that one stray label does not pass for a class.
std::size_t plausibleClassCount(const DigitData& data) {
    std::array<bool, 257> isUsed{};
    for (const std::uint8_t label : labelsOf(data.trainLabels)) {
        isUsed[label] = true;
    }
    std::size_t count = usualClassCount;
    while (isUsed[count] && count < labelsReach(data.testLabels)) {
        ++count;
    }
    return count;
}

DataSetKind recogniseDataSet(const DigitData& data, const FilePath& file) {
    for (const KnownDataSet& known : knownDataSets) {
        if (labelsBeginWith(data.trainLabels, known.firstTrainLabels) ||
            labelsBeginWith(data.testLabels, known.firstTestLabels)) {
            return known.kind;
        }
    }
    const DataSetKind byFile = kindCalled(file.filename().string());
    const DataSetKind byFolder = kindCalled(folderNameOf(file));
    return byFile == DataSetKind::Other || byFolder == DataSetKind::FashionMnist ? byFolder : byFile;
}

std::vector<std::string> classNamesBeside(const FilePath& file) {
    const FilePath list = file.parent_path() / "classes.txt";
    std::error_code ignored;
    if (!is_regular_file(list, ignored)) {
        return {};
    }
    const std::string text = readFile(list);
    std::istringstream lines(text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text);
    std::vector<std::string> names;
    for (std::string line; std::getline(lines, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (!line.empty()) {
            names.push_back(line);
        }
    }
    if (names.size() > 256) {
        throw damagedFile(list, Text("it names {} classes, and a set may have 256.", names.size()));
    }
    return names;
}

void requireLabelsBelow(std::size_t classCount, const Tensor& labels, const FilePath& file) {
    const auto all = labelsOf(labels);
    const auto stray = std::ranges::find_if(all, [&](std::uint8_t label) { return label >= classCount; });
    if (stray != all.end()) {
        throw damagedFile(file, Text("the label of image {} is {}, which is out of range: labels go from 0 to {}.",
                                     stray - all.begin(), int{*stray}, classCount - 1))
            .withHint(Text("If the set has more classes, list them in a file classes.txt beside it, one on a line."));
    }
}

} // namespace

std::string nameOf(DataSetKind kind) {
    return std::array{"MNIST", "Fashion-MNIST", "CIFAR-10", ""}[static_cast<int>(kind)];
}

void nameDataSet(DigitData& data, const LabelFiles& files) {
    data.kind = data.imageShape() == Shape{28, 28} ? recogniseDataSet(data, files.train) : DataSetKind::Other;
    data.classNames = classNamesBeside(files.train);
    const std::size_t allowed = !data.classNames.empty()          ? data.classNames.size()
                                : data.kind == DataSetKind::Other ? plausibleClassCount(data)
                                                                  : usualClassCount;
    requireLabelsBelow(allowed, data.trainLabels, files.train);
    requireLabelsBelow(allowed, data.testLabels, files.test);
    if (allowed != usualClassCount) {
        data.kind = DataSetKind::Other;
    }
    data.name = data.kind == DataSetKind::Other ? folderNameOf(files.train) : nameOf(data.kind);
    if (!data.classNames.empty()) {
        return;
    }
    const std::size_t used = std::max(labelsReach(data.trainLabels), labelsReach(data.testLabels));
    for (std::size_t label = 0; label < (data.kind == DataSetKind::Other ? used : allowed); ++label) {
        data.classNames.push_back(data.kind == DataSetKind::FashionMnist ? fashionClassNames[label]
                                                                         : std::to_string(label));
    }
}

} // namespace td::io
