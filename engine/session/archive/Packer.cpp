#include "engine/session/archive/Packer.h"

#include "engine/autograd/Autograd.h"
#include "engine/base/Memory.h"
#include "engine/io/Npy.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/session/archive/Kinds.h"

#include <cmath>

namespace td::archive {
namespace {

// Well below what a reader's stack can take.
constexpr std::size_t deepestStoredNesting = 200;

Json packedNumber(double number) {
    if (std::isfinite(number)) {
        return number;
    }
    return {{"float", std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf"}};
}

// The whole storage, in the tensor's own shape if the tensor is all of it. NumPy has no bfloat16, so its bits stand in.
Tensor wholeStorageOf(const Tensor& tensor) {
    const std::size_t bytes = tensor.storage().bytes();
    DType dtype = tensor.dtype() == DType::BFloat16 ? DType::Int16 : tensor.dtype();
    dtype = bytes % sizeOf(dtype) == 0 ? dtype : DType::UInt8;
    const auto count = static_cast<std::int64_t>(bytes / sizeOf(dtype));
    const Shape shape = tensor.count() == count && tensor.isContiguous() ? tensor.shape() : Shape{count};
    return {Ref<Storage>(&tensor.storage()), dtype, {shape, rowMajorStrides(shape)}};
}

std::string npyBytesOf(const Tensor& array) {
    std::string bytes = io::npyParts(array).head;
    const std::size_t headBytes = bytes.size();
    bytes.resize(headBytes + array.storage().bytes());
    array.storage().download(bytes.data() + headBytes, 0, array.storage().bytes());
    return bytes;
}

} // namespace

std::optional<std::size_t> Packer::Table::find(const void* thing) const {
    const auto found = positions.find(thing);
    return found == positions.end() ? std::nullopt : std::optional(found->second);
}

std::size_t Packer::Table::reserve(const void* thing) {
    rows.emplace_back();
    things.push_back(thing);
    return positions[thing] = rows.size() - 1;
}

void Packer::Table::cutTo(std::size_t size) {
    for (; things.size() > size; things.pop_back()) {
        positions.erase(things.back());
    }
    rows.resize(size);
}

std::optional<Json> Packer::packNamed(const std::string& name, const script::Value& value) {
    const std::size_t objects = objects_.rows.size();
    const std::size_t tensors = tensors_.rows.size();
    const std::size_t arrays = arrays_.rows.size();
    const std::size_t notes = notes_.size();
    const std::size_t leftOut = leftOut_.size();
    const std::size_t depth = depth_;
    const std::string outerPath = std::exchange(path_, path_.empty() ? name : path_ + '.' + name);
    std::optional<Json> packed;
    try {
        packed = pack(value);
    } catch (const Unstorable& unstorable) {
        objects_.cutTo(objects);
        tensors_.cutTo(tensors);
        arrays_.cutTo(arrays);
        arrayElements_.resize(arrays);
        notes_.resize(notes);
        leftOut_.resize(leftOut);
        depth_ = depth;
        leftOut_.push_back(path_);
        note(Text("{} is left out: {}", path_, unstorable.why));
    }
    path_ = outerPath;
    return packed;
}

Json Packer::pack(const script::Value& value) {
    if (const auto* text = value.as<script::Str>()) {
        return text->text();
    }
    if (!value.isObject()) {
        return value.isNone()   ? Json()
               : value.isBool() ? Json(value.asBool())
               : value.isInt()  ? Json(value.asInt())
                                : packedNumber(value.asDouble());
    }
    if (const auto known = objects_.find(value.object())) {
        return {{"ref", *known}};
    }
    throwIfStopped();
    if (++depth_ > deepestStoredNesting) {
        throw Unstorable{Text("its parts lie more than {} deep.", deepestStoredNesting)};
    }
    const std::size_t position = objects_.reserve(value.object());
    keptObjects_.push_back(value);
    for (const Kind* kind : allKinds()) {
        if (Json row = kind->pack(value, *this); !row.is_null()) {
            row["kind"] = kind->name;
            objects_.rows[position] = std::move(row);
            --depth_;
            return {{"ref", position}};
        }
    }
    throw Unstorable{script::isCallable(value) ? Text("a file holds no code, such as a function or a class.")
                                               : Text("a file cannot hold a {}.", script::typeName(value))};
}

Json Packer::packAll(script::ValueSpan values) {
    Json list = Json::array();
    for (const script::Value& value : values) {
        list.push_back(pack(value));
    }
    return list;
}

std::size_t Packer::packStorage(const Tensor& tensor) {
    if (const auto known = arrays_.find(&tensor.storage())) {
        return *known;
    }
    if (tensor.storage().bytes() > largestArrayBytes_) {
        throw Unstorable{Text("it holds a tensor of {}.", memory::describeBytes(double(tensor.storage().bytes())))};
    }
    const std::size_t position = arrays_.reserve(&tensor.storage());
    arrayElements_.push_back(wholeStorageOf(tensor));
    arrays_.rows[position] = {{"file", arrayFileName(position)}, {"device", nameOf(tensor.device())}};
    return position;
}

std::size_t Packer::packTensor(const Tensor& tensor) {
    if (const auto known = tensors_.find(tensor.body())) {
        return *known;
    }
    const std::size_t position = tensors_.reserve(tensor.body());
    keptTensors_.push_back(tensor);
    Json row = {{"array", packStorage(tensor)},
                {"dtype", nameOf(tensor.dtype())},
                {"shape", packedShape(tensor.shape())},
                {"strides", packedShape(tensor.strides())},
                {"offset", tensor.offset()}};
    const Tensor base = tensor.links().relink ? autograd::baseOf(tensor) : Tensor();
    const bool followsBase = base && base.dtype() == tensor.dtype();
    if (followsBase) {
        row["base"] = packTensor(base);
    }
    if (!autograd::isLeaf(tensor) && !followsBase) {
        note(Text("{} keeps its values, but not the gradient graph that led to them.", path_));
    } else if (autograd::isLeaf(tensor) && autograd::requiresGrad(tensor)) {
        row["requires_grad"] = true;
    }
    if (const Tensor gradient = autograd::gradOf(tensor)) {
        row["grad"] = packTensor(gradient);
    }
    tensors_.rows[position] = std::move(row);
    return position;
}

void Packer::finish(Json& manifest, PackedWorkspace& packed) {
    manifest["objects"] = std::move(objects_.rows);
    manifest["tensors"] = std::move(tensors_.rows);
    manifest["arrays"] = std::move(arrays_.rows);
    manifest["left_out"] = leftOut_;
    for (const Tensor& array : arrayElements_) {
        throwIfStopped();
        packed.arrays.push_back(npyBytesOf(array));
    }
    for (Text& note : notes_) {
        if (packed.notes.empty() || packed.notes.back().worded() != note.worded()) {
            packed.notes.push_back(std::move(note));
        }
    }
}

std::string arrayFileName(std::size_t position) {
    return "arrays/" + std::to_string(position) + ".npy";
}

Json packedShape(const Shape& shape) {
    return Json::array_t(shape.begin(), shape.end());
}

} // namespace td::archive
