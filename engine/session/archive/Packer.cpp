#include "engine/session/archive/Packer.h"

#include "engine/autograd/Autograd.h"
#include "engine/backend/Loader.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Program.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Placeholder.h"

#include <cmath>

namespace td::archive {
namespace {

constexpr std::size_t longestInlineText = 200; // a longer one has a row, since a list may hold it many times
constexpr std::size_t longestPath = 200;

struct LostWithGpu {};

} // namespace

Json Packer::pack(const script::Value& value, std::string_view name) {
    if (const auto* text = value.as<script::Str>();
        text && !text->type().isScriptClass() && text->text().size() <= longestInlineText) {
        return text->text();
    }
    if (!value.isObject()) {
        return value.isAbsent() ? Json{{"unbound", true}}
               : value.isNone() ? Json()
               : value.isBool() ? Json(value.asBool())
               : value.isInt()  ? Json(value.asInt())
                                : packedNumber(value.asDouble());
    }
    const auto [known, isNew] = positions_.try_emplace(value.object(), objects_.size());
    if (isNew) {
        const bool isNamed = !name.empty() && path_->size() < longestPath;
        const std::string* path =
            isNamed ? &paths_.emplace_back(*path_ + (path_->empty() ? "" : ".") + std::string(name)) : path_;
        objects_.push_back({value, path, isNamed});
    }
    return {{"ref", known->second}};
}

Json Packer::packAll(script::ValueSpan values) {
    Json list = Json::array();
    for (const script::Value& value : values) {
        list.push_back(pack(value));
    }
    return list;
}

Json Packer::rowOf(const script::Value& value) {
    for (const Kind* kind : allKinds()) {
        if (Json row = kind->pack(value, *this); !row.is_null()) {
            row["kind"] = kind->name;
            return row;
        }
    }
    return {};
}

void Packer::packWaiting() {
    while (objectRows_.size() < objects_.size()) {
        throwIfStopped();
        const Met met = objects_[objectRows_.size()];
        path_ = met.path;
        Json row;
        bool isLost = false;
        try {
            row = rowOf(met.value);
        } catch (const LostWithGpu&) {
            isLost = true;
        }
        if (row.is_null()) {
            const auto* placeholder = met.value.as<Placeholder>();
            const std::string& type = placeholder ? placeholder->missingType : script::typeName(met.value);
            row = {{"kind", "missing"}, {"type", type}};
            leftOut_.insert(met.isNamed ? *path_ : fmt::format("{}[{}]", *path_, type));
            note(isLost        ? Text("Tensors on the GPU are left out, since it has failed.")
                 : met.isNamed ? Text("{} is left out: a file cannot hold a {}.", *path_, type)
                               : Text("A part of {} is left out: a file cannot hold a {}.", *path_, type));
        }
        objectRows_.push_back(std::move(row));
    }
    path_ = &paths_.front();
}

bool Packer::isMissing(const Json& packed) const {
    return packed.contains("ref") && objectRows_[packed["ref"].get<std::size_t>()]["kind"] == "missing";
}

void Packer::note(const Text& what) {
    if (noted_.insert(what.worded()).second) {
        notes_.push_back(what);
    }
}

std::size_t Packer::packTensor(const Tensor& tensor) {
    if (!tensor.device().isCpu() && backend::backendFor(tensor.device()).isLost()) {
        throw LostWithGpu{};
    }
    const auto [known, isNew] = positions_.try_emplace(tensor.body(), tensors_.size());
    const std::size_t position = known->second;
    if (!isNew) {
        return position;
    }
    tensors_.push_back(tensor);
    tensorRows_.emplace_back();
    Json row = {{"array", arrays_.pack(tensor)},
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
        note(Text("{} keeps its values, but not the gradient graph that led to them.", *path_));
    } else if (autograd::isLeaf(tensor) && autograd::requiresGrad(tensor)) {
        row["requires_grad"] = true;
    }
    if (tensor.restriction() != Restriction::None) {
        row[tensor.restriction() == Restriction::ReadOnly ? "read_only" : "inference"] = true;
    }
    if (const Tensor gradient = autograd::gradOf(tensor)) {
        row["grad"] = packTensor(gradient);
    }
    tensorRows_[position] = std::move(row);
    return position;
}

std::size_t Packer::packNumbers(const std::vector<double>& numbers, const Shape& shape) {
    const Tensor tensor = ops::fromDoubles(numbers, shape);
    arrays_.pack(tensor, true);
    return packTensor(tensor);
}

PackedWorkspace Packer::finish(Json manifest, std::size_t spareBytes) {
    packWaiting();
    manifest["objects"] = std::move(objectRows_);
    manifest["tensors"] = std::move(tensorRows_);
    manifest["arrays"] = arrays_.takeRows();
    manifest["left_out"] = leftOut_;
    PackedWorkspace packed{manifest.dump(-1, ' ', false, Json::error_handler_t::replace), {}, std::move(notes_)};
    manifest = {};
    arrays_.finish(packed, spareBytes);
    return packed;
}

Json packedNumber(double number) {
    if (std::isfinite(number)) {
        return number;
    }
    return {{"float", std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf"}};
}

Json packedShape(const Shape& shape) {
    return Json::array_t(shape.begin(), shape.end());
}

} // namespace td::archive
