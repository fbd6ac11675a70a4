#pragma once

#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/numpy/DTypes.h"
#include "engine/ops/Ops.h"
#include "engine/script/binding/Native.h"

// What the files that define NumPy's functions share.
namespace td::numpy {

using script::Call;
using script::Value;

// Where a family puts its names: in a module, or among the methods of a type. Each family is defined once for each,
// and the names of the other kind are passed over. Errors of engine/ops leave with NumPy's exception classes.
class Binder {
public:
    explicit Binder(script::ModuleBuilder& module) : module_(&module) {}
    explicit Binder(script::TypeBuilder& type) : type_(&type) {}

    void function(std::string_view name, std::string signature, script::Body body, std::string help);
    void method(std::string_view name, std::string signature, script::Body body, std::string help);
    // np.sum(a) and a.sum()
    void both(std::string_view name, const std::string& signature, const script::Body& body, const std::string& help);

private:
    script::ModuleBuilder* module_ = nullptr;
    script::TypeBuilder* type_ = nullptr;
};

void offerFamilies(Binder binder);
void offerCreation(Binder& binder);
void offerConversions(Binder& binder);
void offerReshaping(Binder& binder);
void offerJoining(Binder& binder);
void offerSelection(Binder& binder);
void offerUfuncs(Binder& binder);
void offerReductions(Binder& binder);
void offerOrdering(Binder& binder);
void offerStatistics(Binder& binder);
void offerProducts(Binder& binder);

// The properties and methods of arrays and scalars.
void defineArray(script::TypeBuilder& type);
void defineArrayFiles(script::ModuleBuilder& module);
void defineTextFiles(script::ModuleBuilder& module);
void defineDTypes(script::ModuleBuilder& module);
void defineLimits(script::ModuleBuilder& module);
void defineLinalg(script::ModuleBuilder& module);
void defineRandom(script::ModuleBuilder& module);

// How the signature of every ufunc ends.
inline constexpr const char* ufuncKeywords = ", /, out=None, *, !where=True, dtype=None";

// The Error::operation of a tensor's refusal to become an array, which keeps its own framework's class.
inline constexpr std::string_view handOverOperation = "__array__";

// Runs `action`, giving the errors of engine/ops NumPy's exception classes.
Value withNumPyErrors(const std::function<Value()>& action);

// As toArray, except that a Python number stays one, and so yields to the dtype of an array.
Tensor toOperand(const Value& value);
// Each item of a list, a tuple or an array.
std::vector<Tensor> toArrays(const Value& sequence);
// All in their promoted dtype.
std::vector<Tensor> inCommonDType(TensorList operands);
// Throws what NumPy does for a Python number that the dtype cannot hold.
void requireFit(const Scalar& number, DType dtype);
// Bool and integers become float64.
Tensor asInexact(const Tensor& array);
// Throws that `function` is not supported for complex numbers.
const Tensor& notComplex(const Tensor& array, std::string_view function);
// With leading axes of size 1.
Tensor withRankAtLeast(Tensor array, int rank);
Tensor flattened(const Tensor& array);
// A new row-major copy.
Tensor copyOf(const Tensor& array);

// From 0; an AxisError if there is no such axis.
int axisIn(std::int64_t axis, int rank);
// One axis or a tuple of distinct ones; None means all.
Dims axesIn(const Value& axes, int rank);

struct ArrayAndAxis {
    Tensor array;
    int axis;
};

// What a function makes of a 0-d array with an axis of 0 or -1.
enum class ZeroRank { IsVector, HasNoAxis };

// The first argument with its `axis`, where None means to flatten it.
ArrayAndAxis alongAxis(Call& c, ZeroRank zeroRank = ZeroRank::IsVector);

script::Values makeArrays(TensorList tensors);

} // namespace td::numpy
