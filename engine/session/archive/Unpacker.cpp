#include "engine/session/archive/Unpacker.h"

#include "engine/autograd/Autograd.h"
#include "engine/ops/shape/Regions.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Runtime.h"
#include "engine/session/archive/FormatOne.h"
#include "engine/session/archive/Kinds.h"

#include <algorithm>

namespace td::archive {
namespace {

// No storage comes near it, and products of two such numbers fit in 128 bits.
constexpr std::int64_t largestStoredSize = std::int64_t{1} << 48;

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

double unpackedNumber(const Json& packed) {
    if (packed.is_number()) {
        return packed.get<double>();
    }
    const std::string& word = textAt(packed, "float");
    if (word != "nan" && word != "inf" && word != "-inf") {
        throw invalidPart(word);
    }
    return std::strtod(word.c_str(), nullptr);
}

Unpacker::Unpacker(const Json& manifest, const io::ZipReader& file, FileTrust trust)
    : trust(trust), arrays(manifest, file, trust), objectRows_(listAt(manifest, "objects")),
      tensorRows_(listAt(manifest, "tensors")), objects_(objectRows_.size(), script::Value::absent()),
      isBeingMade_(objectRows_.size()), tensors_(tensorRows_.size()) {}

script::Value Unpacker::unpack(const Json& packed) {
    if (packed.is_null()) {
        return {};
    }
    if (packed.is_string()) {
        return packed.get_ref<const std::string&>();
    }
    if (packed.is_number_float() || packed.contains("float")) {
        return unpackedNumber(packed);
    }
    if (!packed.is_object()) {
        return packed.is_boolean() ? script::Value(packed.get<bool>()) : script::Value(integerOf(packed));
    }
    const std::size_t position = indexOf(packed.at("ref"), objects_.size());
    if (objects_[position].isAbsent()) {
        if (isBeingMade_[position]) {
            throw Irrecoverable(Text("it is a part of itself."));
        }
        depth_ == 0 ? makeFromTop(position) : make(position);
    }
    return objects_[position];
}

script::Value Unpacker::unpackOrAbsent(const Json& packed) {
    return packed.contains("unbound") ? script::Value::absent() : unpack(packed);
}

script::Value Unpacker::unpackNeeded(const Json& packed) {
    script::Value value = unpack(packed);
    if (const auto* placeholder = value.as<Placeholder>()) {
        throw Irrecoverable(Text("it needs a {} that is not in the file.", placeholder->missingType));
    }
    return value;
}

// What lies too deep for the stack, as in a long chain of tuples, is made first, and then its owner is tried again.
void Unpacker::makeFromTop(std::size_t position) {
    for (std::vector<std::size_t> waiting{position}; !waiting.empty();) {
        try {
            make(waiting.back());
            waiting.pop_back();
        } catch (const TooDeep& deep) {
            isBeingMade_[waiting.back()] = true;
            waiting.push_back(deep.position);
        }
    }
}

void Unpacker::make(std::size_t position) {
    constexpr int deepestMaking = 100;
    if (depth_ == deepestMaking) {
        throw TooDeep{position};
    }
    throwIfStopped();
    const Json& row = objectRows_[position];
    const std::string& name = textAt(row, "kind");
    const auto kind = std::ranges::find_if(allKinds(), [&](const Kind* each) { return name == each->name; });
    if (kind == allKinds().end()) {
        throw invalidPart(name);
    }
    const script::Temporarily deeper(depth_, depth_ + 1);
    isBeingMade_[position] = true;
    try {
        objects_[position] = (*kind)->unpack(row, *this);
        if ((*kind)->fill) {
            unfilled_.emplace_back(*kind, position);
        }
    } catch (const Irrecoverable& loss) {
        objects_[position] = makeRef<Placeholder>(name);
        losses.push_back(loss.message);
    } catch (const TooDeep&) {
        isBeingMade_[position] = false;
        throw;
    }
}

void Unpacker::fillWaiting() {
    for (; !unfilled_.empty(); unfilled_.pop_front()) {
        const auto [kind, position] = unfilled_.front();
        kind->fill(objects_[position], objectRows_[position], *this);
    }
    for (const script::Value& object : std::exchange(formatOneObjects, {})) {
        upgradeFromFormatOne(object);
    }
}

script::Values Unpacker::unpackAll(const Json& row, const char* key) {
    script::Values values;
    for (const Json& item : listAt(row, key)) {
        values.push_back(unpack(item));
    }
    return values;
}

Tensor Unpacker::unpackTensor(const Json& position) {
    const std::size_t index = indexOf(position, tensors_.size());
    if (tensors_[index]) {
        return tensors_[index];
    }
    const script::NestingLevel level;
    script::requireStack();
    const Json& row = tensorRows_[index];
    Storage& storage = arrays.unpack(row.at("array"));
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
    tensor.restrict(Restriction::None); // a view may have its base's
    if (row.value("requires_grad", false)) {
        autograd::setRequiresGrad(tensor, true);
    }
    // After `w.data = ...` a gradient may no longer fit, and is then of no use.
    const Tensor gradient = row.contains("grad") ? unpackTensor(row.at("grad")) : Tensor();
    if (gradient && gradient.shape() == tensor.shape() && gradient.dtype() == dtype &&
        gradient.device() == tensor.device()) {
        autograd::setGrad(tensor, gradient);
    }
    tensor.restrict(row.value("read_only", false)   ? Restriction::ReadOnly
                    : row.value("inference", false) ? Restriction::Inference
                                                    : Restriction::None);
    return tensor;
}

} // namespace td::archive
