#include "engine/dialects/tf/tensors/ObjectArray.h"

#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/numpy/Printing.h"
#include "engine/ops/Ops.h"

namespace td::tf {
namespace {

Tensor itemPositions(const ObjectArray& array) {
    return ops::reshape(ops::arange(array.shape.count()), array.shape);
}

void defineObjectArray(TypeBuilder& type) {
    type.property("shape", [](Call& c) { return dialects::shapeTuple(c.self<ObjectArray>().shape); });
    type.property("ndim", [](Call& c) -> Value { return c.self<ObjectArray>().shape.rank(); });
    type.property("size", [](Call& c) -> Value { return c.self<ObjectArray>().items.size(); });
    type.method("tolist", "self", [](Call& c) { return c.self<ObjectArray>().toLists(); });
    type.lacks("astype copy dtype flatten item ravel reshape T");
}

} // namespace

const Type ObjectArray::scriptType{"numpy.ndarray", defineObjectArray};

Value ObjectArray::toLists() const {
    return mapStructure(dialects::toNestedLists(itemPositions(*this)),
                        [this](const Value& position) { return items[position.asInt()]; });
}

Value ObjectArray::getItem(const Value& key) {
    const Tensor chosen = ops::index(itemPositions(*this), dialects::readIndices(key, dialects::Framework::NumPy),
                                     ops::IndexRules::NumPy);
    Values picked;
    for (const std::int64_t position : ops::toIntegers(chosen)) {
        picked.push_back(items[position]);
    }
    return chosen.rank() == 0 ? picked.front() : makeRef<ObjectArray>(chosen.shape(), std::move(picked));
}

Ref<script::Iterator> ObjectArray::iterate() {
    if (shape.rank() == 1) {
        return script::makeIterator(items);
    }
    return script::makeIterator(shape[0],
                                [self = Value(this)](std::int64_t row) { return script::getItem(self, row); });
}

std::string ObjectArray::worded(bool asRepr) const {
    const numpy::ArrayLayout layout(shape, numpy::printOptions());
    numpy::ArrayLayout::Words words;
    for (const std::int64_t position : layout.shownPositions()) {
        words.push_back(script::repr(items[position]));
    }
    return asRepr ? layout.repr(words, "object") : layout.str(words);
}

} // namespace td::tf
