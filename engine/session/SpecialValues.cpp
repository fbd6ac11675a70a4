#include "engine/session/SpecialValues.h"

#include "engine/dialects/tf/special/Ragged.h"
#include "engine/dialects/tf/special/Sparse.h"
#include "engine/ops/creation/Host.h"

#include <algorithm>

namespace td {

bool isSparse(const script::Value& value) {
    return script::isInstance(value, tf::sparseTensorType);
}

tf::Dense sparsePart(const script::Value& sparse, const char* name) {
    return tf::toDense(script::getAttribute(sparse, script::Name(name)));
}

tf::Dense storedValuesOf(const script::Value& value) {
    if (const auto* ragged = value.as<tf::Ragged>()) {
        return ragged->flat();
    }
    if (isSparse(value)) {
        return sparsePart(value, "values");
    }
    const tf::Eager* eager = tf::eagerIn(value);
    return eager && eager->dense.isText ? eager->dense : tf::Dense();
}

std::vector<std::int64_t> shapeOfSpecial(const script::Value& value, const Tensor& stored) {
    if (isSparse(value)) {
        return ops::toIntegers(sparsePart(value, "dense_shape").tensor);
    }
    const tf::Ragged* level = value.as<tf::Ragged>();
    if (!level) {
        return {stored.shape().begin(), stored.shape().end()};
    }
    std::vector<std::int64_t> shape{level->rowCount()};
    for (; level; level = level->values.as<tf::Ragged>()) {
        shape.push_back(0);
        for (std::size_t row = 1; row < level->splits.size(); ++row) {
            shape.back() = std::max(shape.back(), level->splits[row] - level->splits[row - 1]);
        }
    }
    shape.insert(shape.end(), stored.shape().begin() + 1, stored.shape().end());
    return shape;
}

} // namespace td
