#include "engine/session/archive/Unpacker.h"

#include "engine/backend/Loader.h"
#include "engine/io/Npz.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/shape/Regions.h"
#include "engine/script/host/Limits.h"
#include "engine/session/archive/Kinds.h"

#include <algorithm>

namespace td::archive {
namespace {

// No storage comes near it, and products of two such numbers fit in 128 bits.
constexpr std::int64_t largestStoredSize = std::int64_t{1} << 48;

double unpackedNonFinite(const std::string& word) {
    if (word != "nan" && word != "inf" && word != "-inf") {
        throw invalidPart(word);
    }
    return std::strtod(word.c_str(), nullptr);
}

DType unpackedDType(const std::string& name) {
    for (const DTypeFacts& facts : allDTypes) {
        if (name == facts.name) {
            return facts.dtype;
        }
    }
    throw invalidPart(name);
}

Layout unpackedLayout(const Json& row, std::size_t capacity) {
    Layout layout{unpackedShape(row, "shape"), unpackedShape(row, "strides", -largestStoredSize),
                  integerOf(row.at("offset"), -largestStoredSize, largestStoredSize)};
    if (layout.strides.rank() != layout.shape.rank()) {
        throw invalidPart("strides");
    }
    if (layout.shape.count() == 0) {
        return {layout.shape, rowMajorStrides(layout.shape)};
    }
    __int128_t first = layout.offset;
    __int128_t last = layout.offset;
    for (int axis = 0; axis < layout.shape.rank(); ++axis) {
        (layout.strides[axis] < 0 ? first : last) += __int128_t{layout.shape[axis] - 1} * layout.strides[axis];
    }
    if (first < 0 || last >= static_cast<__int128_t>(capacity)) {
        throw Error("ValueError", Text("a tensor reaches outside its array."));
    }
    return layout;
}

} // namespace

const Json::array_t& listAt(const Json& object, const char* key) {
    return object.at(key).get_ref<const Json::array_t&>();
}

const std::string& textAt(const Json& object, const char* key) {
    return object.at(key).get_ref<const std::string&>();
}

std::int64_t integerOf(const Json& number, std::int64_t lowest, std::int64_t highest) {
    const bool isTooLarge = number.is_number_unsigned() && number.get<std::uint64_t>() > INT64_MAX;
    if (!number.is_number_integer() || isTooLarge || number.get<std::int64_t>() < lowest ||
        number.get<std::int64_t>() > highest) {
        throw invalidPart(number.is_number() ? number.dump() : number.type_name());
    }
    return number.get<std::int64_t>();
}

std::size_t indexOf(const Json& number, std::size_t count) {
    return integerOf(number, 0, static_cast<std::int64_t>(count) - 1);
}

Shape unpackedShape(const Json& row, const char* key, std::int64_t lowest) {
    Shape shape;
    for (const Json& size : listAt(row, key)) {
        shape.append(integerOf(size, lowest, largestStoredSize));
    }
    return shape;
}

Unpacker::Unpacker(const Json& manifest, const io::ZipReader& file)
    : file_(file), objectRows_(listAt(manifest, "objects")), tensorRows_(listAt(manifest, "tensors")),
      arrayRows_(listAt(manifest, "arrays")), objects_(objectRows_.size(), script::Value::absent()),
      tensors_(tensorRows_.size()), arrays_(arrayRows_.size()) {}

script::Value Unpacker::unpack(const Json& packed) {
    if (packed.is_null()) {
        return {};
    }
    if (packed.is_string()) {
        return packed.get_ref<const std::string&>();
    }
    if (!packed.is_object()) {
        return packed.is_boolean()        ? script::Value(packed.get<bool>())
               : packed.is_number_float() ? script::Value(packed.get<double>())
                                          : script::Value(integerOf(packed));
    }
    if (packed.contains("float")) {
        return unpackedNonFinite(textAt(packed, "float"));
    }
    const std::size_t position = indexOf(packed.at("ref"), objects_.size());
    if (objects_[position].isAbsent()) {
        const script::NestingLevel level;
        script::requireStack();
        const Json& row = objectRows_[position];
        const std::string& name = textAt(row, "kind");
        const auto kind = std::ranges::find_if(allKinds(), [&](const Kind* each) { return name == each->name; });
        if (kind == allKinds().end()) {
            throw invalidPart(name);
        }
        // A tuple that lies inside itself, through a list, has been made on the way.
        if (const script::Value object = (*kind)->unpack(row, *this); objects_[position].isAbsent()) {
            objects_[position] = object;
        }
    }
    return objects_[position];
}

script::Values Unpacker::unpackAll(const Json& row, const char* key) {
    script::Values values;
    for (const Json& item : listAt(row, key)) {
        values.push_back(unpack(item));
    }
    return values;
}

const script::Value& Unpacker::remember(const Json& row, const script::Value& object) {
    return objects_[&row - objectRows_.data()] = object;
}

const Tensor& Unpacker::unpackArray(const Json& position) {
    const std::size_t index = indexOf(position, arrays_.size());
    if (!arrays_[index]) {
        const std::string& entry = textAt(arrayRows_[index], "file");
        if (!file_.has(entry)) {
            throw invalidPart(entry);
        }
        const bool wasOnGpu = textAt(arrayRows_[index], "device") != "cpu";
        const bool goesToGpu = wasOnGpu && backend::probeGpu().state == backend::GpuState::Ready;
        lackedGpu_ |= wasOnGpu && !goesToGpu;
        arrays_[index] =
            ops::toDevice(ops::contiguous(io::readNpyEntry(file_, entry)), goesToGpu ? Device::cuda() : Device::cpu());
    }
    return arrays_[index];
}

Tensor Unpacker::unpackTensor(const Json& position) {
    const std::size_t index = indexOf(position, tensors_.size());
    if (tensors_[index]) {
        return tensors_[index];
    }
    const script::NestingLevel level;
    script::requireStack();
    const Json& row = tensorRows_[index];
    Storage& storage = unpackArray(row.at("array")).storage();
    const DType dtype = unpackedDType(textAt(row, "dtype"));
    const Layout layout = unpackedLayout(row, storage.bytes() / sizeOf(dtype));
    Tensor tensor(Ref<Storage>(&storage), dtype, layout);
    if (row.contains("base")) {
        const Tensor base = unpackTensor(row.at("base"));
        if (!base.sharesStorageWith(tensor) || base.dtype() != dtype) {
            throw invalidPart("base");
        }
        tensor = ops::makeStridedView("AsStridedBackward0", base, layout);
    }
    tensors_[index] = tensor;
    if (row.value("requires_grad", false)) {
        autograd::setRequiresGrad(tensor, true);
    }
    // After `w.data = ...` a gradient may no longer fit, and is then of no use.
    const Tensor gradient = row.contains("grad") ? unpackTensor(row.at("grad")) : Tensor();
    if (gradient && gradient.shape() == tensor.shape() && gradient.dtype() == dtype &&
        gradient.device() == tensor.device()) {
        autograd::setGrad(tensor, gradient);
    }
    return tensor;
}

} // namespace td::archive
