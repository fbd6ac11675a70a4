#include "engine/io/Npy.h"

#include "engine/io/Elements.h"
#include "engine/io/Files.h"
#include "engine/io/Limitations.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"

#include <algorithm>
#include <charconv>

namespace td::io {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";
constexpr std::size_t npyAlignment = 64;

// NumPy's kind letter and size, such as "f4".
std::string npyTypeCode(DType dtype) {
    constexpr std::string_view letters = "bifc"; // in the order of DTypeKind
    return (dtype == DType::UInt8 ? 'u' : letters[static_cast<int>(kindOf(dtype))]) + std::to_string(sizeOf(dtype));
}

// The header is a Python dict: {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }
class NpyHeader {
public:
    NpyHeader(std::string_view text, const FilePath& path) : text_(text), path_(path) {}

    bool isColumnMajor() const { return valueOf("fortran_order").starts_with("True"); }
    std::endian order() const { return description().starts_with('>') ? std::endian::big : std::endian::little; }

    bool isOtherThanNumbers() const {
        return valueOf("descr").front() == '[' || typeCode().find_first_of("USOMmV") == 0;
    }

    // 0 for all but uint16, uint32 and uint64.
    int unsignedBits() const {
        const std::string_view code = typeCode();
        return code == "u2" ? 16 : code == "u4" ? 32 : code == "u8" ? 64 : 0;
    }

    DType dtype() const {
        const std::string_view code = typeCode();
        for (const DTypeFacts& facts : allDTypes) {
            if (facts.dtype != DType::BFloat16 && npyTypeCode(facts.dtype) == code) {
                return facts.dtype;
            }
        }
        if (code.starts_with('O')) {
            throw damagedFile(path_,
                              Text("it holds pickled Python objects, which could run code and are never opened."))
                .withHint(Text("Save an array of numbers instead."));
        }
        throw damagedFile(path_, Text("its dtype, '{}', is not supported in TensorDesk.", code))
            .withHint(Text("Convert the array with astype(np.int64) or astype(np.float64) before saving it."));
    }

    Shape shape() const {
        std::string_view sizes = between(valueOf("shape"), '(', ')');
        Shape shape;
        for (std::size_t at = 0; (at = sizes.find_first_not_of(" ,L")) != std::string_view::npos;) {
            std::int64_t size = -1;
            const char* end = std::from_chars(sizes.data() + at, sizes.data() + sizes.size(), size).ptr;
            if (size < 0) {
                throw damaged();
            }
            if (shape.rank() == Shape::maxRank) {
                throw tooManyAxes(path_);
            }
            shape.append(size);
            sizes.remove_prefix(end - sizes.data());
        }
        return shape;
    }

private:
    Error damaged() const { return brokenCopy(path_, Text("its header is damaged.")); }

    std::string_view typeCode() const {
        const std::string_view code = description();
        return code.substr(std::min(code.find_first_not_of("<>|="), code.size()));
    }

    std::string_view valueOf(const std::string& key) const {
        const std::size_t colon = text_.find(':', text_.find(key));
        const std::size_t start = colon == std::string_view::npos ? colon : text_.find_first_not_of(' ', colon + 1);
        if (start == std::string_view::npos) {
            throw damaged();
        }
        return text_.substr(start);
    }

    std::string_view between(std::string_view value, char open, char close) const {
        const std::size_t end = value.find(close, 1);
        if (value.front() != open || end == std::string_view::npos) {
            throw damaged();
        }
        return value.substr(1, end - 1);
    }

    std::string_view description() const {
        const std::string_view value = valueOf("descr");
        if (value.front() == '[') {
            throw damagedFile(path_, Text("it holds records with named fields, which are not supported in TensorDesk."))
                .withHint(Text("Save each field as an array of its own."));
        }
        return between(value, value.front(), value.front());
    }

    std::string_view text_;
    const FilePath& path_;
};

// The magic, two version bytes, the header's length (two bytes in version 1, later four), the header, the elements.
NpyHeader takeNpyHeader(std::string_view& bytes, const FilePath& path) {
    if (!isNpy(bytes)) {
        throw wrongFormat(bytes, ".npy", path);
    }
    const auto take = [&](std::size_t count) {
        if (count > bytes.size()) {
            throw brokenCopy(path, Text("it is truncated: the header ends too early."));
        }
        return std::exchange(bytes, bytes.substr(count)).substr(0, count);
    };
    const int version = static_cast<unsigned char>(take(npyMagic.size() + 2)[npyMagic.size()]);
    if (version < 1 || version > 3) {
        throw brokenCopy(path, Text("it is in version {} of the .npy format, and TensorDesk knows 1 to 3.", version));
    }
    std::size_t headerBytes = 0;
    for (int shift = 0; const char byte : take(version == 1 ? 2 : 4)) {
        headerBytes |= std::size_t{static_cast<unsigned char>(byte)} << std::exchange(shift, shift + 8);
    }
    return {take(headerBytes), path};
}

std::string npyPreamble(const Tensor& tensor) {
    std::string sizes;
    for (const std::int64_t size : tensor.shape()) {
        sizes += (sizes.empty() ? "" : ", ") + std::to_string(size);
    }
    std::string header = fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}",
                                     sizeOf(tensor.dtype()) == 1 ? '|' : '<', npyTypeCode(tensor.dtype()), sizes,
                                     tensor.rank() == 1 ? "," : "");
    const std::size_t unpadded = npyMagic.size() + 4 + header.size() + 1;
    header.append(npyAlignment - unpadded % npyAlignment, ' ').push_back('\n');
    return std::string(npyMagic) + '\1' + '\0' + static_cast<char>(header.size() & 0xFF) +
           static_cast<char>(header.size() >> 8) + header;
}

double bytesAfter(const NpyHeader& header) {
    const int bits = header.unsignedBits();
    auto size = static_cast<double>(bits > 0 ? bits / 8 : sizeOf(header.dtype()));
    for (const std::int64_t length : header.shape()) {
        size *= static_cast<double>(length);
    }
    return size;
}

} // namespace

bool isNpy(std::string_view bytes) {
    return bytes.starts_with(npyMagic);
}

Tensor readNpy(const FilePath& path, std::vector<Text>* notices) {
    return parseNpy(readFile(path), path, notices);
}

std::string_view firstNpyIn(std::string_view bytes, const FilePath& path) {
    std::string_view rest = bytes;
    const double size = bytesAfter(takeNpyHeader(rest, path));
    return size < static_cast<double>(rest.size())
               ? bytes.substr(0, bytes.size() - rest.size() + static_cast<std::size_t>(size))
               : bytes;
}

bool holdsOtherThanNumbers(std::string_view bytes, const FilePath& path) {
    return isNpy(bytes) && takeNpyHeader(bytes, path).isOtherThanNumbers();
}

Tensor parseNpy(std::string_view bytes, const FilePath& path, std::vector<Text>* notices) {
    const NpyHeader header = takeNpyHeader(bytes, path);
    Shape shape = header.shape();
    if (header.isColumnMajor()) {
        std::reverse(shape.begin(), shape.end());
    }
    const int bits = header.unsignedBits();
    const double size = bytesAfter(header);
    if (size < static_cast<double>(bytes.size()) && isNpy(bytes.substr(static_cast<std::size_t>(size)))) {
        bytes = bytes.substr(0, static_cast<std::size_t>(size));
        if (notices) {
            notices->push_back(Text("The file holds several arrays, one after another. Only the first is read."));
        }
    }
    const Tensor elements = bits > 0 ? readUnsignedElements(bytes, shape, bits, header.order(), path, notices)
                                     : readElements(bytes, shape, header.dtype(), header.order(), path);
    return header.isColumnMajor() ? ops::reverseDims(elements) : elements;
}

NpyParts npyParts(const Tensor& tensor) {
    static_assert(std::endian::native == std::endian::little);
    const bool widens = tensor.dtype() == DType::BFloat16;
    const Tensor values = ops::onHost(widens ? ops::cast(tensor.alias(), DType::Float32) : tensor);
    return {npyPreamble(values), values, checkWritable("npy", tensor.shape(), tensor.dtype(), {})};
}

Text writeNpy(const FilePath& path, const Tensor& tensor) {
    const NpyParts parts = npyParts(tensor);
    AtomicFile file(path);
    file.write(parts.head);
    file.write(bytesOf(parts.elements));
    file.commit();
    return parts.note;
}

} // namespace td::io
