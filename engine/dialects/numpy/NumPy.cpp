#include "engine/dialects/numpy/NumPy.h"

#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/Printing.h"
#include "engine/dialects/numpy/Scalars.h"
#include "engine/dialects/numpy/columns/Columns.h"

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
    module.value("euler_gamma", std::numbers::egamma);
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
        {"abs", "absolute"},
        {"mod", "remainder"},
        {"pow", "power"},
        {"true_divide", "divide"},
        {"conj", "conjugate"},
        {"around", "round"},
        {"bitwise_not", "invert"},
        {"amax", "max"},
        {"amin", "min"},
        {"radians", "deg2rad"},
        {"degrees", "rad2deg"},
        {"concat", "concatenate"},
        {"asin", "arcsin"},
        {"acos", "arccos"},
        {"atan", "arctan"},
        {"atan2", "arctan2"},
        {"acosh", "arccosh"},
        {"asinh", "arcsinh"},
        {"atanh", "arctanh"},
        {"permute_dims", "transpose"},
        {"promote_types", "result_type"},
    };
    for (const auto& [alias, existing] : aliases) {
        module.alias(alias, existing);
    }
    constexpr std::pair<const char*, const char*> removed[] = {
        {"float", "np.float64"},  {"float_", "np.float64"}, {"int", "np.int64"}, {"complex", "np.complex128"},
        {"NaN", "np.nan"},        {"object", "object"},     {"str", "str"},      {"trapz", "np.trapezoid"},
        {"in1d", "np.isin"},      {"mat", "np.array"},      {"Inf", "np.inf"},   {"product", "np.prod"},
        {"asscalar", "a.item()"},
    };
    for (const auto& [old, modern] : removed) {
        module.misspelling(old, Text("NumPy has removed this name. Write {}.", modern));
    }
}

void defineFromLibrary(script::ModuleBuilder& module) {
    module.fromLibrary("numpy._objects", "object_ str_");
    module.fromLibrary("numpy._text_files", "genfromtxt");
    module.fromLibrary("numpy._polynomials", "poly1d polyder roots");
    module.fromLibrary("numpy._raw",
                       "binary_repr fromfile fromstring iscomplex iscomplexobj isreal packbits unpackbits");
    module.fromLibrary("numpy._nan", "nanargmax nanargmin nancumprod nancumsum nanmax nanmedian nanmin nanpercentile "
                                     "nanprod nanquantile nanstd nanvar");
    module.fromLibrary("numpy._sets", "argpartition array_equiv compress digitize extract intersect1d lexsort "
                                      "partition setdiff1d setxor1d trim_zeros union1d");
    module.fromLibrary(
        "numpy._grids",
        "diag_indices diag_indices_from diagflat fill_diagonal fromfunction fromiter geomspace "
        "index_exp indices ix_ mgrid ndenumerate ndindex nditer ogrid ravel_multi_index s_ tri tril_indices "
        "tril_indices_from triu_indices triu_indices_from vander");
    module.fromLibrary(
        "numpy._arranging",
        "apply_along_axis asanyarray atleast_3d block broadcast_arrays broadcast_shapes choose copyto dsplit iterable "
        "matrix_transpose piecewise place put put_along_axis putmask resize rollaxis select unstack vectorize");
    module.fromLibrary("numpy._calculus",
                       "angle cbrt correlate divmod ediff1d fabs fix float_power fmax fmin gcd gradient heaviside "
                       "histogram2d interp isneginf isposinf kron lcm modf positive signbit sinc trapezoid vdot");
    module.fromLibrary("numpy._settings",
                       "array2string array_repr array_str errstate get_printoptions geterr printoptions seterr");
}

void defineNumPy(script::ModuleBuilder& module) {
    module.type(Array::scriptType);
    defineDTypes(module);
    defineLimits(module);
    defineConstants(module);
    offerFamilies(Binder(module));
    module.shortcut("array", quickArray);
    module.shortcut("dot", quickDot);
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
    defineFromLibrary(module);
    module.lacks(
        "apply_over_axes asarray_chkfinite asfortranarray asmatrix bartlett base_repr bitwise_count bitwise_invert "
        "bitwise_left_shift bitwise_right_shift blackman bmat broadcast busday_count busday_offset busdaycalendar "
        "bytes_ can_cast character clongdouble common_type complex256 core ctypeslib cumulative_prod cumulative_sum "
        "datetime64 datetime_as_string datetime_data dtypes einsum_path emath f2py fft flatiter flexible float128 "
        "format_float_positional format_float_scientific frexp from_dlpack frompyfunc fromregex get_include getbufsize "
        "geterrcall hamming hanning histogram_bin_edges histogramdd i0 inexact info is_busday isdtype isfortran isnat "
        "isrealobj kaiser ldexp little_endian logaddexp2 longdouble ma mask_indices matrix matvec may_share_memory "
        "memmap min_scalar_type mintypecode nested_iters nextafter poly polyadd polydiv polyint polymul "
        "polynomial polysub real_if_close rec recarray record require ScalarType sctypeDict setbufsize seterrcall "
        "show_config show_runtime signedinteger sort_complex spacing timedelta64 typecodes typename ufunc uint uint16 "
        "uint32 uint64 uintc uintp ulong ulonglong unique_all unique_counts unique_inverse unique_values "
        "unsignedinteger unwrap ushort vecdot vecmat void");
}

} // namespace

void install(script::Interpreter& interpreter) {
    interpreter.addModule("numpy", defineNumPy);
    interpreter.addModule("_columns", defineColumns);
    interpreter.addException(parserErrorType);
    interpreter.addException(axisErrorType);
    interpreter.addException(ufuncTypeErrorType);
}

} // namespace td::numpy
