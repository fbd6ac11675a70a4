#pragma once

#include "engine/dialects/tf/core/Script.h"
#include "engine/tensor/Shape.h"

namespace td::tf {

// The NumPy array of dtype object that .numpy() gives for strings and for ragged rows. It can only be read.
class ObjectArray final : public script::Object {
public:
    static const Type scriptType;

    // `shape` has at least one axis.
    ObjectArray(const Shape& shape, Values items) : Object(scriptType), shape(shape), items(std::move(items)) {}

    Value toLists() const;

    Value getItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return shape[0]; }
    Ref<script::Iterator> iterate() override;
    std::string repr() override { return worded(true); }
    std::string str() override { return worded(false); }

    const Shape shape;
    const Values items;

private:
    std::string worded(bool asRepr) const;
};

} // namespace td::tf
