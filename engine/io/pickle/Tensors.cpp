#include "engine/io/pickle/Tensors.h"

#include "engine/io/Elements.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"

#include <algorithm>

namespace td::io::pickle {
namespace {

struct PickledDTypeNames {
    std::string_view storage;
    std::string_view array;
};

// In the order of DType.
constexpr PickledDTypeNames pickledDTypeNames[] = {
    {"BoolStorage", "b1"},  {"ByteStorage", "u1"},   {"CharStorage", "i1"},         {"ShortStorage", "i2"},
    {"IntStorage", "i4"},   {"LongStorage", "i8"},   {"HalfStorage", "f2"},         {"BFloat16Storage", "bfloat16"},
    {"FloatStorage", "f4"}, {"DoubleStorage", "f8"}, {"ComplexFloatStorage", "c8"}, {"ComplexDoubleStorage", "c16"}};

Shape sizesIn(const Item& tuple) {
    Shape sizes;
    for (const Item& size : tuple.items()) {
        sizes.append(size.integer() >= 0 ? size.integer() : throw damaged());
    }
    return sizes;
}

// Worked out in doubles, which cannot overflow and are exact for any size that memory can hold.
void requireWithin(const Layout& layout, std::int64_t count) {
    constexpr double countable = 0x1p58;
    auto last = static_cast<double>(layout.offset);
    double span = 1;
    double longestStride = 0;
    for (int axis = 0; axis < layout.shape.rank(); ++axis) {
        const auto size = static_cast<double>(std::max<std::int64_t>(layout.shape[axis], 1));
        last += (size - 1) * static_cast<double>(layout.strides[axis]);
        longestStride = std::max(longestStride, static_cast<double>(layout.strides[axis]));
        span *= size;
    }
    if (layout.offset < 0 || std::max({span, last, longestStride}) > countable ||
        (layout.shape.count() > 0 && last >= static_cast<double>(count))) {
        throw Error("UnpicklingError",
                    Text("a tensor of shape {} reaches beyond the {} elements that are stored for it.",
                         describe(layout.shape), count));
    }
}

// PyTorch conjugates and negates lazily, and notes that beside the elements.
Tensor withLazySigns(Tensor tensor, const Item& notes) {
    const std::vector<Item>& entries = notes.as(Kind::Dict).items;
    for (std::size_t at = 0; at < entries.size(); at += 2) {
        const std::string& note = entries[at].text();
        if (note != "conj" && note != "neg") {
            throw refused(note);
        }
        if (entries[at + 1].integer() == 0) {
            continue;
        }
        if (kindOf(tensor.dtype()) < (note == "conj" ? DTypeKind::Complex : DTypeKind::Floating)) {
            throw damaged();
        }
        tensor = ops::clone(ops::onHost(tensor));
        const std::size_t bytes = sizeOf(tensor.dtype());
        const std::size_t step = note == "neg" && isComplex(tensor.dtype()) ? bytes / 2 : bytes;
        for (std::size_t end = step; end <= bytes * tensor.count(); end += step) {
            tensor.writableData()[end - 1] ^= std::byte{0x80};
        }
    }
    return tensor;
}

const Node& dtypeCallIn(const Item& item) {
    return item.isCallOf(Maker::ArrayDType) ? *item.node() : throw damaged();
}

Tensor arrayElements(std::string_view bytes, const Shape& shape, const Item& dtype, const FilePath& path,
                     std::vector<Text>& notices) {
    const std::string& code = dtypeCallIn(dtype).arguments.items(1)[0].text();
    const std::endian order = dtype.node()->state.items(2)[1].text() == ">" ? std::endian::big : std::endian::little;
    if (code == "u2" || code == "u4" || code == "u8") {
        return readUnsignedElements(bytes, shape, 8 * (code[1] - '0'), order, path, &notices);
    }
    return readElements(bytes, shape, unpickledDType(*dtype.node()), order, path);
}

} // namespace

Item storageClassOf(Graph& graph, DType dtype) {
    return graph.name("torch", pickledDTypeNames[static_cast<int>(dtype)].storage);
}

DType dtypeOfStorageClass(const Item& name) {
    const std::string_view dotted = name.as(Kind::Name).text;
    const auto* found =
        std::ranges::find(pickledDTypeNames, dotted.substr(dotted.rfind('.') + 1), &PickledDTypeNames::storage);
    if (found == std::end(pickledDTypeNames) || !dotted.starts_with("torch.")) {
        throw refused(dotted);
    }
    return static_cast<DType>(found - pickledDTypeNames);
}

Node& pickledView(Graph& graph, const Item& storage, const Tensor& tensor, bool requiresGrad) {
    return graph.call(Maker::Tensor, {storage, Item::ofInteger(tensor.offset()), graph.integers(tensor.shape()),
                                      graph.integers(tensor.strides()), Item::ofBool(requiresGrad),
                                      graph.call(Maker::OrderedDict, {})});
}

const Node& storageOfView(const Node& call) {
    return call.arguments.items(4)[0].as(Kind::Storage);
}

Tensor unpickledView(const Node& call, const Tensor& elements) {
    const std::vector<Item>& arguments = call.arguments.items(4);
    const Layout layout{sizesIn(arguments[2]), sizesIn(arguments[3]), arguments[1].integer()};
    if (layout.shape.rank() != layout.strides.rank()) {
        throw damaged();
    }
    requireWithin(layout, elements.count());
    const Tensor view = elements.alias({layout.shape, layout.strides, layout.shape.count() > 0 ? layout.offset : 0});
    constexpr std::size_t notesAt = 6;
    const bool hasNotes = arguments.size() > notesAt && arguments[notesAt].kind() != Kind::None;
    return hasNotes ? ops::toDevice(withLazySigns(view, arguments[notesAt]), elements.device()) : view;
}

Node& pickledDType(Graph& graph, DType dtype) {
    const std::string code(pickledDTypeNames[static_cast<int>(dtype)].array);
    Node& call = graph.call(Maker::ArrayDType, {graph.text(code), Item::ofBool(false), Item::ofBool(true)});
    const Item unset = Item::ofInteger(-1);
    call.state = graph.tuple(
        {Item::ofInteger(3), graph.text(sizeOf(dtype) == 1 ? "|" : "<"), {}, {}, {}, unset, unset, Item::ofInteger(0)});
    return call;
}

DType unpickledDType(const Node& call) {
    const std::string& code = call.arguments.items(1)[0].text();
    const auto* found = std::ranges::find(pickledDTypeNames, code, &PickledDTypeNames::array);
    if (found == std::end(pickledDTypeNames)) {
        throw refused("numpy.dtype('" + code.substr(0, 20) + "')");
    }
    return static_cast<DType>(found - pickledDTypeNames);
}

Node& pickledArray(Graph& graph, const Tensor& array, bool isScalar) {
    const Item dtype = pickledDType(graph, array.dtype());
    const Item bytes = graph.add(Kind::Bytes, std::string(bytesOf(ops::onHost(array))));
    if (isScalar) {
        return graph.call(Maker::ArrayScalar, {dtype, bytes});
    }
    Node& call =
        graph.call(Maker::Array, {graph.name("numpy", "ndarray"), graph.integers({0}), graph.add(Kind::Bytes, "b")});
    call.state = graph.tuple({Item::ofInteger(1), graph.integers(array.shape()), dtype, Item::ofBool(false), bytes});
    return call;
}

Tensor unpickledArray(const Node& call, const FilePath& path, std::vector<Text>& notices) {
    const std::vector<Item>& arguments = call.arguments.items(2);
    if (call.maker == Maker::ArrayScalar) {
        return arrayElements(arguments[1].bytes(), {}, arguments[0], path, notices);
    }
    const bool isInBuffer = call.maker == Maker::ArrayInBuffer;
    if (!isInBuffer && arguments[0].as(Kind::Name).text != "numpy.ndarray") {
        throw refused(arguments[0].node()->text);
    }
    // Bytes, dtype, shape and order; or version, shape, dtype, order and bytes.
    const std::vector<Item>& parts = isInBuffer ? call.arguments.items(4) : call.state.items(5);
    const Item& bytes = parts[isInBuffer ? 0 : 4];
    const Item& dtype = parts[isInBuffer ? 1 : 2];
    if (bytes.kind() == Kind::List) { // of objects
        unpickledDType(dtypeCallIn(dtype));
    }
    const Shape shape = sizesIn(parts[isInBuffer ? 2 : 1]);
    if (isInBuffer && parts[3].text() == "K") { // stored in the order of its strides, with the way back
        const Dims axes = sizesIn(call.arguments.items(5)[4]);
        return ops::permute(arrayElements(bytes.bytes(), shape, dtype, path, notices), axes);
    }
    if (isInBuffer ? parts[3].text() != "F" : parts[3].integer() == 0) {
        return arrayElements(bytes.bytes(), shape, dtype, path, notices);
    }
    Dims backwards;
    Shape reversed;
    for (int axis = shape.rank() - 1; axis >= 0; --axis) {
        backwards.append(axis);
        reversed.append(shape[axis]);
    }
    return ops::permute(arrayElements(bytes.bytes(), reversed, dtype, path, notices), backwards);
}

} // namespace td::io::pickle
