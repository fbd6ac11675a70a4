#include "engine/dialects/tf/special/Sparse.h"

#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/tensors/Printing.h"
#include "engine/dialects/tf/tensors/TensorShape.h"
#include "engine/ops/pointwise/Operators.h"

namespace td::tf {
namespace {

// tf.SparseTensor: the coordinates and values of the cells that are stored.
class Sparse final : public script::Object {
public:
    static constexpr const Type& scriptType = sparseTensorType;

    Sparse(Tensor indices, Dense values, const Shape& shape)
        : Object(scriptType), indices(std::move(indices)), values(std::move(values)), shape(shape) {}

    Tensor sizes() const { return ops::fromIntegers(shape, {shape.rank()}); }

    // Of each stored cell, in row-major order through the whole tensor.
    Tensor positions() const {
        if (ops::any(ops::logicalOr(ops::less(indices, 0), ops::greaterEqual(indices, sizes()))).item().toBool()) {
            throw invalidArgument(Text("an index lies outside the shape {}.", shapeText(shape)));
        }
        const Strides strides = rowMajorStrides(shape);
        return ops::sum(indices * ops::fromIntegers(strides, {shape.rank()}), 1);
    }

    std::string repr() override {
        return fmt::format("SparseTensor(indices={}, values={}, dense_shape={})", strOf(indices), strOf(values),
                           strOf(sizes()));
    }

    Value binary(script::BinaryOperator operation, const Value& other, bool reflected) override {
        if (reflected ||
            (operation != script::BinaryOperator::Multiply && operation != script::BinaryOperator::Divide)) {
            return Value::absent();
        }
        const Value factors = Catalog::find("broadcast_to")({wrap(toDenseOfType(other, values.type())), wrap(sizes())});
        const Value met = Catalog::find("gather_nd")({factors, wrap(indices)});
        return makeSparse(indices, toDense(script::binary(operation, wrap(values), met)), shape);
    }

    const Tensor indices;
    const Dense values;
    const Shape shape;
};

Value reordered(const Sparse& sparse) {
    const Tensor order = ops::argsort(sparse.positions());
    return makeSparse(ops::indexSelect(sparse.indices, 0, order),
                      {ops::indexSelect(sparse.values.tensor, 0, order), sparse.values.isText}, sparse.shape);
}

Dense filledIn(const Sparse& sparse, const Value& filler = {}) {
    const ElementType type = sparse.values.type();
    const Tensor cell = filler.isNone() ? ops::zeros({}, type.dtype) : toDenseOfType(filler, type).tensor;
    const Tensor cells = ops::expand(cell, {sparse.shape.count()});
    return {ops::reshape(ops::scatter(cells, 0, sparse.positions(), sparse.values.tensor), sparse.shape), type.isText};
}

Value sparseToDense(Call& c) {
    const Sparse& sparse = c.self<Sparse>();
    if (c.boolean("validate_indices") && sparse.values.tensor.count() > 1 &&
        ops::any(ops::lessEqual(ops::difference(sparse.positions()), 0)).item().toBool()) {
        throw invalidArgument("the indices are repeated or not in row-major order.")
            .withHint("Sort them with tf.sparse.reorder.");
    }
    return wrap(filledIn(sparse, c["default_value"]));
}

Value sparseFromDense(Call& c) {
    const Dense dense = toDense(c[0]);
    return makeSparse(ops::nonzero(dense.tensor),
                      {ops::maskedSelect(dense.tensor, ops::notEqual(dense.tensor, 0)), dense.isText},
                      dense.tensor.shape());
}

Value denseOf(const Value& value) {
    return value.as<Sparse>() ? wrap(filledIn(*value.as<Sparse>())) : value;
}

// Two sparse operands give a sparse sum, with the cells that either stores.
Value sparseSum(Call& c) {
    const Sparse* left = c[0].as<Sparse>();
    const Sparse* right = c[1].as<Sparse>();
    if (!left || !right) {
        return Catalog::find("add")({denseOf(c[0]), denseOf(c[1])});
    }
    if (!(left->shape == right->shape) || left->values.type() != right->values.type() || left->values.isText) {
        throw invalidArgument("sparse tensors can be added only if they hold numbers and agree in shape and dtype.");
    }
    const ops::UniqueValues cells = ops::unique(ops::cat({left->positions(), right->positions()}));
    const Tensor terms = ops::cat({left->values.tensor, right->values.tensor});
    return makeSparse(ops::indexSelect(ops::cat({left->indices, right->indices}), 0, cells.firstIndices),
                      ops::indexAdd(ops::zeros(cells.values.shape(), terms.dtype()), 0, cells.inverse, terms),
                      left->shape);
}

Value sparseTransposed(Call& c) {
    const Sparse& sparse = c.self<Sparse>();
    const Tensor order = c.has(1) ? toDense(c[1]).tensor : ops::flip(ops::arange(sparse.shape.rank()), {0});
    const Sparse turned(ops::indexSelect(sparse.indices, 1, order), sparse.values,
                        Shape(ops::toIntegers(ops::indexSelect(sparse.sizes(), 0, order))));
    return reordered(turned);
}

Value constructSparse(Call& c) {
    return makeSparse(toDenseOfType(c[0], DType::Int64).tensor, toDense(c[1]),
                      *readPartialShape(makeList(script::collect(c[2]))));
}

void defineSparseTensor(TypeBuilder& type) {
    const auto shapeOf = [](Call& c) { return makeTensorShape(c.self<Sparse>().shape); };
    type.constructor("indices, values, dense_shape", constructSparse,
                     "A tensor that stores only some cells; the rest are zero.");
    type.property(
        "indices", [](Call& c) { return wrap(c.self<Sparse>().indices); }, {}, "The coordinates of the stored cells.");
    type.property(
        "values", [](Call& c) { return wrap(c.self<Sparse>().values); }, {}, "The values of the stored cells.");
    type.property("dense_shape", [](Call& c) { return wrap(c.self<Sparse>().sizes()); }, {}, "The shape, as a tensor.");
    type.property("shape", shapeOf);
    type.method("get_shape", "self", shapeOf);
    type.property("dtype", [](Call& c) { return typeObject(c.self<Sparse>().values.type()); });
    type.method(
        "with_values", "self, new_values",
        [](Call& c) { return makeSparse(c.self<Sparse>().indices, toDense(c[1]), c.self<Sparse>().shape); },
        "The same cells with other values.");
    type.misspelling("numpy", "First make it an ordinary tensor: tf.sparse.to_dense(x).numpy()");
}

} // namespace

const Type sparseTensorType{"tensorflow.python.framework.sparse_tensor.SparseTensor", defineSparseTensor};

Value makeSparse(Tensor indices, Dense values, const Shape& shape) {
    if (values.tensor.rank() != 1 || !(indices.shape() == Shape{values.tensor.count(), shape.rank()}) ||
        !isFullyKnown(shape)) {
        throw Error("ValueError",
                    Text("a sparse tensor of shape {} needs a vector of values, and a row of {} coordinates "
                         "for each.",
                         shapeText(shape), shape.rank()));
    }
    values.tensor = ops::toDevice(values.tensor, Device::cpu());
    return makeRef<Sparse>(ops::toDevice(indices, Device::cpu()), std::move(values), shape);
}

void defineSparseModule(ModuleBuilder& module) {
    module.type(sparseTensorType);
    module.function("to_dense", "sp_input, default_value=None, validate_indices=True, name=None", sparseToDense,
                    "An ordinary tensor with every cell.");
    module.function("from_dense", "tensor, name=None", sparseFromDense,
                    "The cells that are not zero, as a sparse tensor.");
    module.function(
        "reorder", "sp_input, name=None", [](Call& c) { return reordered(c.self<Sparse>()); },
        "The same cells, listed in row-major order.");
    module.function("transpose", "sp_input, perm=None, name=None", sparseTransposed, "Reorders the axes.");
    module.function("add", "a, b, !threshold=0", sparseSum, "The sum of two tensors, one or both sparse.");
    module.function(
        "sparse_dense_matmul", "sp_a, b, adjoint_a=False, adjoint_b=False, name=None",
        [](Call& c) { return Catalog::find("matmul")({denseOf(c[0]), denseOf(c[1]), false, false, c[2], c[3]}); },
        "The matrix product of a sparse and an ordinary matrix.");
    module.function(
        "reduce_sum", "sp_input, axis=None, keepdims=None, !output_is_sparse=False, name=None",
        [](Call& c) { return Catalog::find("reduce_sum")({denseOf(c.self<Sparse>()), c[1], c[2]}); },
        "Adds up the cells along some axes.");
    module.lacks("concat slice split reshape expand_dims eye map_values maximum minimum reduce_max retain softmax "
                 "fill_empty_rows to_indicator cross bincount mask");
}

} // namespace td::tf
