#pragma once

#include "engine/dialects/tf/core/Script.h"
#include "engine/tensor/Shape.h"

namespace td::tf {

// A shape as far as it is known: nothing if even the rank is not, and unknownSize for an axis that TensorFlow shows as
// None.
using PartialShape = std::optional<Shape>;
constexpr std::int64_t unknownSize = -1;

// Its objects are tuples to C++ code, so that NumPy's functions take them as shapes, but not to scripts.
class TensorShapeType final : public Type {
public:
    using Type::Type;

    std::vector<const Type*> lookupOrder() const override { return {this, &root}; }
};

extern const TensorShapeType tensorShapeType;

Value makeTensorShape(const PartialShape& shape);
// From None, an integer, or a sequence of integers and Nones.
PartialShape readPartialShape(const Value& value);

// "(2, None)"
std::string shapeText(const PartialShape& shape);
// As a script sees it: "(2, ?)" after disable_v2_behavior.
std::string printedShape(const PartialShape& shape);
void printShapesAsVersion1();
bool isFullyKnown(const PartialShape& shape);
// Whether one tensor could have both shapes.
bool areCompatible(const PartialShape& left, const PartialShape& right);

} // namespace td::tf
