#include "engine/dialects/numpy/NumPy.h"

#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/Printing.h"

#include <cmath>
#include <numbers>

namespace td::numpy {
namespace {

const script::Type axisErrorType{
    "numpy.exceptions.AxisError", {}, &script::builtinException("ValueError"), &script::builtinException("IndexError")};
const script::Type ufuncTypeErrorType{
    "numpy._core._exceptions.UFuncTypeError", {}, &script::builtinException("TypeError")};

// np.c_[a, b]
class ColumnJoiner final : public script::Object {
public:
    static const script::Type scriptType;

    ColumnJoiner() : Object(scriptType) {}

    Value getItem(const Value& key) override {
        return withNumPyErrors([&] {
            return makeArray(
                ops::columnStack(inCommonDType(toArrays(key.as<script::Tuple>() ? key : script::makeTuple({key})))));
        });
    }
};

const script::Type ColumnJoiner::scriptType{"numpy.CClass"};

// np.r_[a, 0, 2:5] joins arrays, numbers and ranges along the first axis.
class RowJoiner final : public script::Object {
public:
    static const script::Type scriptType;

    RowJoiner() : Object(scriptType) {}

    Value getItem(const Value& key) override {
        const Value numpy = script::Interpreter::current().importModule("numpy");
        script::Values parts = key.as<script::Tuple>() ? script::collect(key) : script::Values{key};
        for (Value& part : parts) {
            const auto* range = part.as<script::Slice>();
            part = range ? script::callMethod(numpy, "arange",
                                              {range->start.isNone() ? Value(0) : range->start, range->stop,
                                               range->step.isNone() ? Value(1) : range->step})
                         : script::callMethod(numpy, "atleast_1d", {part});
        }
        return script::callMethod(numpy, "concatenate", {script::makeList(std::move(parts))});
    }
};

const script::Type RowJoiner::scriptType{"numpy.RClass"};

// A count, or infinity for no limit.
std::int64_t printLimit(Call& c, const char* name, std::int64_t current) {
    const double limit = c.optionalReal(name).value_or(static_cast<double>(current));
    if (!(limit >= 0)) {
        throw Error("ValueError", Text("{} must be 0 or more.", name));
    }
    return static_cast<std::int64_t>(std::min(limit, 0x1p60));
}

Value changePrintOptions(Call& c) {
    constexpr std::int64_t mostDecimals = 400; // more than any float's shortest digits need
    PrintOptions options = printOptions();
    options.precision = static_cast<int>(std::min(printLimit(c, "precision", options.precision), mostDecimals));
    options.threshold = printLimit(c, "threshold", options.threshold);
    options.edgeItems = printLimit(c, "edgeitems", options.edgeItems);
    options.lineWidth = printLimit(c, "linewidth", options.lineWidth);
    options.suppress = c.has("suppress") ? c.boolean("suppress") : options.suppress;
    setPrintOptions(options);
    return {};
}

void defineConstants(script::ModuleBuilder& module) {
    module.value("__version__", "2.5.0");
    module.value("pi", std::numbers::pi);
    module.value("e", std::numbers::e);
    module.value("inf", HUGE_VAL);
    module.value("nan", std::nan(""));
    module.value("newaxis", Value());
    module.value("True_", makeScalar(true, DType::Bool));
    module.value("False_", makeScalar(false, DType::Bool));
    module.value("c_", makeRef<ColumnJoiner>());
    module.value("r_", makeRef<RowJoiner>());
}

void defineOtherSpellings(script::ModuleBuilder& module) {
    constexpr std::pair<const char*, const char*> aliases[] = {
        {"abs", "absolute"},   {"mod", "remainder"},   {"pow", "power"},          {"true_divide", "divide"},
        {"conj", "conjugate"}, {"around", "round"},    {"bitwise_not", "invert"}, {"amax", "max"},
        {"amin", "min"},       {"radians", "deg2rad"}, {"degrees", "rad2deg"},    {"concat", "concatenate"},
        {"asin", "arcsin"},    {"acos", "arccos"},     {"atan", "arctan"},        {"atan2", "arctan2"},
    };
    for (const auto& [alias, existing] : aliases) {
        module.alias(alias, existing);
    }
    constexpr std::pair<const char*, const char*> removed[] = {
        {"float", "np.float64"}, {"float_", "np.float64"}, {"int", "np.int64"},    {"complex", "np.complex128"},
        {"NaN", "np.nan"},       {"Inf", "np.inf"},        {"product", "np.prod"}, {"asscalar", "a.item()"},
    };
    for (const auto& [old, modern] : removed) {
        module.misspelling(old, Text("NumPy has removed this name. Write {}.", modern));
    }
}

void defineNumPy(script::ModuleBuilder& module) {
    module.type(Array::scriptType);
    defineDTypes(module);
    defineLimits(module);
    defineConstants(module);
    offerFamilies(Binder(module));
    defineArrayFiles(module);
    defineTextFiles(module);
    module.function("set_printoptions",
                    "precision=None, threshold=None, edgeitems=None, linewidth=None, suppress=None, !nanstr=None, "
                    "!infstr=None, !formatter=None, !sign=None, !floatmode=None, *, !legacy=None",
                    changePrintOptions, "Sets how arrays are printed.");
    defineOtherSpellings(module);
    module.submodule("random", defineRandom);
    module.submodule("linalg", defineLinalg);
    module.submodule("exceptions", [](script::ModuleBuilder& exceptions) { exceptions.type(axisErrorType); });
    module.lacks("acosh angle apply_along_axis apply_over_axes argpartition array2string array_equiv array_repr "
                 "array_str asanyarray asarray_chkfinite asfortranarray asinh asmatrix atanh atleast_3d bartlett "
                 "base_repr binary_repr bitwise_count bitwise_invert bitwise_left_shift bitwise_right_shift blackman "
                 "block bmat broadcast broadcast_arrays broadcast_shapes busday_count busday_offset busdaycalendar "
                 "byte bytes_ can_cast cbrt char character choose clongdouble common_type complex256 compress copyto "
                 "core correlate csingle ctypeslib cumulative_prod cumulative_sum datetime64 datetime_as_string "
                 "datetime_data diag_indices diag_indices_from diagflat digitize divmod dsplit dtypes ediff1d "
                 "einsum_path emath errstate euler_gamma extract f2py fabs fft fill_diagonal fix flatiter flexible "
                 "float128 float_power fmax fmin format_float_positional format_float_scientific frexp from_dlpack "
                 "frombuffer fromfile fromfunction fromiter frompyfunc fromregex fromstring gcd genfromtxt geomspace "
                 "get_include get_printoptions getbufsize geterr geterrcall gradient hamming hanning heaviside "
                 "histogram2d histogram_bin_edges histogramdd i0 index_exp indices inexact info intc interp "
                 "intersect1d is_busday iscomplex iscomplexobj isdtype isfortran isnat isneginf isposinf isreal "
                 "isrealobj iterable ix_ kaiser kron lcm ldexp lexsort lib little_endian logaddexp2 longdouble "
                 "longlong ma mask_indices matrix matrix_transpose matvec may_share_memory memmap mgrid "
                 "min_scalar_type mintypecode modf nanargmax nanargmin nancumprod nancumsum nanmax nanmedian nanmin "
                 "nanpercentile nanprod nanquantile nanstd nanvar ndenumerate ndindex nditer nested_iters nextafter "
                 "object_ ogrid packbits partition permute_dims piecewise place poly poly1d polyadd polyder polydiv "
                 "polyint polymul polynomial polysub positive printoptions promote_types put put_along_axis putmask "
                 "ravel_multi_index real_if_close rec recarray record require resize rollaxis roots s_ "
                 "ScalarType sctypeDict select setbufsize setdiff1d seterr seterrcall setxor1d short "
                 "show_config show_runtime signbit signedinteger sinc sort_complex spacing str_ strings testing "
                 "timedelta64 trapezoid tri tril_indices tril_indices_from trim_zeros triu_indices triu_indices_from "
                 "typecodes typename typing ubyte ufunc uint uint16 uint32 uint64 uintc uintp ulong ulonglong union1d "
                 "unique_all unique_counts unique_inverse unique_values unpackbits unsignedinteger unstack unwrap "
                 "ushort vander vdot vecdot vecmat vectorize void");
}

} // namespace

void install(script::Interpreter& interpreter) {
    interpreter.addModule("numpy", defineNumPy);
    interpreter.addException(axisErrorType);
    interpreter.addException(ufuncTypeErrorType);
}

} // namespace td::numpy
