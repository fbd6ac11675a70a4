#include "engine/io/Cifar.h"

#include "engine/io/DataSetNames.h"
#include "engine/io/Files.h"
#include "engine/io/Gzip.h"
#include "engine/io/pickle/Decoder.h"
#include "engine/io/pickle/Tensors.h"
#include "engine/ops/Ops.h"

#include <charconv>
#include <iterator>
#include <map>
#include <sstream>

namespace td::io {
namespace {

constexpr std::int64_t cifarSide = 32;
constexpr std::int64_t cifarBytes = 3 * cifarSide * cifarSide;

// The files of a folder or of a tar archive, by their names.
class CifarFiles {
public:
    explicit CifarFiles(FilePath place) : place_(std::move(place)) {
        if (!is_directory(place_)) {
            bytes_ = readUnpacked(place_);
            listArchive();
        }
    }

    FilePath pathOf(const std::string& name) const { return place_ / name; }
    bool has(const std::string& name) const {
        return packed_.contains(name) || (packed_.empty() && exists(pathOf(name)));
    }

    // Lasts until the next call.
    std::string_view read(const std::string& name) {
        if (!has(name)) {
            throw Error("FileNotFoundError", Text("{} has no file called {}.", place_.string(), name))
                .withHint(Text("Download or unpack the set again."));
        }
        return packed_.empty() ? bytes_ = readFile(pathOf(name)) : packed_[name];
    }

private:
    // Each file has a block with its name and its size in octal, and is filled up to whole blocks.
    void listArchive() {
        constexpr std::size_t block = 512, nameLength = 100, sizeStart = 124, sizeLength = 12;
        for (std::string_view rest = bytes_; packed_.empty() || (!rest.empty() && rest[0] != '\0');) {
            std::size_t size = 0;
            if (rest.size() < block ||
                std::from_chars(&rest[sizeStart], &rest[sizeStart + sizeLength], size, 8).ec != std::errc() ||
                size > rest.size() - block) {
                throw brokenCopy(place_, Text("the archive is truncated or damaged."));
            }
            const std::string_view name = rest.substr(0, std::min(rest.find('\0'), nameLength));
            packed_[std::string(name.substr(name.rfind('/') + 1))] = rest.substr(block, size);
            rest.remove_prefix(std::min(rest.size(), block + (size + block - 1) / block * block));
        }
    }

    FilePath place_;
    std::string bytes_;
    std::map<std::string, std::string_view> packed_;
};

// use(entry), where entry(key) gives a value of the dict that the file holds.
template <class Use>
auto withPickledDict(CifarFiles& files, const std::string& name, const Use& use) {
    pickle::Input input(files.read(name));
    pickle::Graph graph;
    try {
        const std::vector<pickle::Item>& items = pickle::decode(input, graph).as(pickle::Kind::Dict).items;
        return use([&](std::string_view key) {
            for (std::size_t at = 0; at + 1 < items.size(); at += 2) {
                if (items[at].node() && items[at].node()->text == key) {
                    return items[at + 1];
                }
            }
            throw pickle::damaged();
        });
    } catch (const Error& error) {
        throw error.className == "UnpicklingError" || error.className == "EOFError"
            ? brokenCopy(files.pathOf(name), Text("it is not a whole batch of the set."))
            : error;
    }
}

// A row of pixels for each image, and the labels.
std::pair<Tensor, Tensor> readCifarBatch(CifarFiles& files, const std::string& name, int classes) {
    if (files.has(name + ".bin")) {
        const std::string_view bytes = files.read(name + ".bin");
        const std::int64_t labels = classes == 10 ? 1 : 2, row = labels + cifarBytes;
        if (bytes.empty() || bytes.size() % row != 0) {
            throw brokenCopy(files.pathOf(name + ".bin"), Text("it is not a whole batch of the set."));
        }
        const Tensor rows = ops::fromBytes(bytes.data(), {std::ssize(bytes) / row, row}, DType::UInt8);
        return {ops::narrow(rows, 1, labels, cifarBytes), ops::select(rows, 1, labels - 1)};
    }
    return withPickledDict(files, name, [&](const auto& entry) {
        std::vector<std::int64_t> labels;
        for (const pickle::Item& label : entry(classes == 10 ? "labels" : "fine_labels").items(1)) {
            labels.push_back(label.integer());
        }
        std::vector<Text> notices;
        const Tensor rows = pickle::unpickledArray(entry("data").as(pickle::Kind::Call), files.pathOf(name), notices);
        if (rows.dtype() != DType::UInt8 || rows.shape() != Shape{std::ssize(labels), cifarBytes}) {
            throw pickle::damaged();
        }
        return std::pair(ops::contiguous(rows), ops::fromIntegers(labels, {std::ssize(labels)}));
    });
}

// From a row of three planes for each image to pixels whose channels lie together.
void interleaveCifarPlanes(const Tensor& rows, std::byte* target) {
    constexpr std::int64_t plane = cifarSide * cifarSide;
    for (std::int64_t image = 0; image < rows.size(0); ++image) {
        const std::byte* red = rows.data() + image * rows.strides()[0];
        for (const std::byte* end = red + plane; red != end; ++red, target += 3) {
            target[0] = red[0];
            target[1] = red[plane];
            target[2] = red[2 * plane];
        }
    }
}

// All batches are as large as the first.
std::pair<Tensor, Tensor> readCifarSplit(CifarFiles& files, int classes, bool training) {
    const int batches = training && classes == 10 ? 5 : 1;
    Tensor images;
    std::vector<Tensor> labels;
    for (int batch = 0; batch < batches; ++batch) {
        const std::string name = batches > 1     ? fmt::format("data_batch_{}", batch + 1)
                                 : training      ? "train"
                                 : classes == 10 ? "test_batch"
                                                 : "test";
        const auto [rows, marks] = readCifarBatch(files, name, classes);
        images = images ? images : ops::allocate({batches * rows.size(0), cifarSide, cifarSide, 3}, DType::UInt8);
        if (images.size(0) != batches * rows.size(0)) {
            throw brokenCopy(files.pathOf(name),
                             Text("it has {} images, but the first batch has {}.", rows.size(0), labels[0].count()));
        }
        if (ops::amin(marks).item().toInteger() < 0 || ops::amax(marks).item().toInteger() >= classes) {
            throw brokenCopy(files.pathOf(name), Text("a label is out of range: labels go from 0 to {}.", classes - 1));
        }
        interleaveCifarPlanes(rows, images.writableData() + batch * rows.count());
        labels.push_back(ops::clone(ops::cast(marks, DType::UInt8)));
    }
    return {images, ops::cat(labels)};
}

std::vector<std::string> cifarClassNames(CifarFiles& files, int classes) {
    if (classes == 10) {
        return {"airplane", "automobile", "bird", "cat", "deer", "dog", "frog", "horse", "ship", "truck"};
    }
    std::vector<std::string> names;
    if (files.has("fine_label_names.txt")) {
        std::istringstream words{std::string(files.read("fine_label_names.txt"))};
        names.assign(std::istream_iterator<std::string>(words), {});
    } else {
        withPickledDict(files, "meta", [&](const auto& entry) {
            for (const pickle::Item& name : entry("fine_label_names").items(classes)) {
                names.push_back(name.text());
            }
        });
    }
    names.resize(classes);
    return names;
}

} // namespace

FilePath findCifar(const FilePath& place, int classes) {
    std::error_code ignored;
    const std::string stem = fmt::format("cifar-{}-", classes);
    if (is_regular_file(place, ignored)) {
        const std::string name = place.filename().string();
        return name.starts_with(stem) && name.find(".tar") != std::string::npos    ? place
               : name.starts_with("data_batch_") || name.starts_with("test_batch") ? absolute(place).parent_path()
                                                                                   : "";
    }
    const std::string first = classes == 10 ? "data_batch_1" : "train";
    for (const std::string& below :
         {stem + "batches-py", stem + "batches-bin", stem + "python", stem + "binary", std::string(),
          stem + "python/" + stem + "batches-py", stem + "batches-py-target/" + stem + "batches-py"}) {
        if (is_regular_file(place / below / first, ignored) ||
            is_regular_file(place / below / (first + ".bin"), ignored)) {
            return place / below;
        }
    }
    for (const char* ending : {"python.tar.gz", "binary.tar.gz", "python.tar"}) {
        if (is_regular_file(place / (stem + ending), ignored)) {
            return place / (stem + ending);
        }
    }
    return {};
}

DigitData readCifar(const FilePath& found, int classes, std::optional<bool> training) {
    CifarFiles files(found);
    DigitData data;
    if (training.value_or(true)) {
        std::tie(data.trainImages, data.trainLabels) = readCifarSplit(files, classes, true);
    }
    if (!training.value_or(false)) {
        std::tie(data.testImages, data.testLabels) = readCifarSplit(files, classes, false);
    }
    data.place = absolute(found);
    data.kind = classes == 10 ? DataSetKind::Cifar10 : DataSetKind::Other;
    data.name = fmt::format("CIFAR-{}", classes);
    data.classNames = cifarClassNames(files, classes);
    return data;
}

} // namespace td::io
