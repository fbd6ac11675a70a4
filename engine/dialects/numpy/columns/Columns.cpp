#include "engine/dialects/numpy/columns/Columns.h"

#include "engine/base/Memory.h"
#include "engine/dialects/common/LibraryWarning.h"
#include "engine/dialects/numpy/Printing.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/script/values/Attributes.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace td::numpy {
namespace {

using script::List;
using script::Values;

Value pickValues(Call& c) {
    const Values& pool = c.object<List>("pool").items();
    const Flat<std::int64_t> codes(c["codes"]);
    Values picked;
    picked.reserve(codes.size());
    for (const std::int64_t code : codes.cells()) {
        picked.push_back(pool[placeOfCode(code, pool.size())]);
    }
    return script::makeList(std::move(picked));
}

Value missingAmong(Call& c) {
    const Values& values = c.object<List>("values").items();
    const Tensor missing = ops::allocate({std::ssize(values)}, DType::Bool);
    std::ranges::transform(values, reinterpret_cast<bool*>(missing.writableData()), isMissingValue);
    return makeArray(missing);
}

// A letter for each kind that occurs: bool, int, float, None, NaN ('?'), str and other.
Value kindsAmong(Call& c) {
    std::string kinds;
    for (const Value& value : c.object<List>("values").items()) {
        const Array* scalar = value.isObject() ? arrayOrScalarIn(value) : nullptr;
        const char kind = value.isNone()                 ? 'n'
                          : isMissingValue(value)        ? '?'
                          : value.isNumber()             ? (value.isBool()  ? 'b'
                                                            : value.isInt() ? 'i'
                                                                            : 'f')
                          : value.as<script::Str>()      ? 's'
                          : scalar && scalar->isScalar() ? "bifc"[static_cast<int>(kindOf(scalar->tensor().dtype()))]
                                                         : 'o';
        if (kinds.find(kind) == std::string::npos) {
            kinds += kind;
        }
    }
    std::ranges::sort(kinds);
    return kinds;
}

std::vector<Tensor> equallyLongVectors(const Value& arrays) {
    std::vector<Tensor> columns = toArrays(arrays);
    for (const Tensor& column : columns) {
        if (column.rank() != 1 || column.count() != columns[0].count()) {
            throw Error("ValueError", "the columns of a table must all have one length.");
        }
    }
    return columns;
}

// Absent unless all are arrays of numbers, or all of bools.
std::optional<DType> sharedDType(const Values& columns) {
    std::optional<DType> shared;
    for (const Value& column : columns) {
        const auto* array = column.as<Array>();
        const DType own = array ? array->tensor().dtype() : DType::Bool;
        if (!array || (shared && (own == DType::Bool) != (shared == DType::Bool))) {
            return std::nullopt;
        }
        shared = promote(shared.value_or(own), own);
    }
    return shared;
}

Value rowAcross(Call& c) {
    const Values& columns = c.object<List>("columns").items();
    const std::optional<DType> dtype = sharedDType(columns);
    if (!dtype) {
        return {};
    }
    const std::int64_t position = c.integer("position");
    const Tensor row = ops::allocate({std::ssize(columns)}, *dtype);
    std::byte* next = row.writableData();
    for (const Tensor& column : equallyLongVectors(c["columns"])) {
        const auto place = static_cast<std::int64_t>(placeOfCode(position, column.count()));
        const std::int64_t offset = place * column.strides()[0] * static_cast<std::int64_t>(sizeOf(column.dtype()));
        Scalar::load(column.data() + offset, column.dtype()).store(next, *dtype);
        next += sizeOf(*dtype);
    }
    return makeArray(row);
}

// Whether a write to columns[place] can show nowhere else.
Value isHeldOnce(Call& c) {
    const Values& columns = c.object<List>("columns").items();
    const auto* array = columns[placeOfCode(c.integer("place"), columns.size())].as<Array>();
    return array && array->referenceCount() == 1 && array->tensor().storage().referenceCount() == 1 &&
           array->tensor().restriction() == Restriction::None;
}

// `references` is how many the calls in progress hold. With no more, the table is a selection that is about to vanish.
Value warnIfTemporary(Call& c) {
    if (c[0].isObject() && c[0].object()->referenceCount() <= c.integer("references")) {
        ops::noteWarning(
            Text("This changes a copy of the selection, and the table stays as it was."),
            Text("Assign the result, as in df['a'] = df['a'].fillna(0), or set cells with df.loc[rows, 'a'] = 0."));
    }
    return {};
}

// Undo leaves the attribute alone, and setting it makes no step.
Value remember(Call& c) {
    const Transaction::Suspension apart;
    script::setAttribute(c["holder"], c.text("name"), c["value"]);
    return c["value"];
}

// `words` gives the text of the cells at some positions. Without `dtype` the result is that of str().
Value layOutArray(Call& c) {
    const std::vector<std::int64_t> shape = c.integers("shape");
    if (std::ranges::any_of(shape, [](std::int64_t length) { return length < 0; })) {
        throw c.wrongType("shape", "sizes");
    }
    const ArrayLayout layout(shape, printOptions());
    const std::vector<std::int64_t> shown = layout.shownPositions();
    ArrayLayout::Words words;
    for (const Value& word :
         script::collect(script::call(c["words"], {makeArray(ops::fromIntegers(shown, {std::ssize(shown)}))}))) {
        words.push_back(script::str(word));
    }
    words.resize(shown.size());
    return c.has("dtype") ? layout.repr(words, c.text("dtype")) : layout.str(words);
}

Value currentPrintOptions(Call&) {
    const PrintOptions options = printOptions();
    return script::makeTuple(
        {options.precision, options.threshold, options.edgeItems, options.lineWidth, options.suppress});
}

} // namespace

const script::Type parserErrorType{"pandas.errors.ParserError", {}, &script::builtinException("ValueError")};

bool isMissingValue(const Value& value) {
    if (!value.isObject()) {
        return value.isNone() || (value.isFloat() && std::isnan(value.asDouble()));
    }
    const Array* scalar = arrayOrScalarIn(value);
    return scalar && scalar->isScalar() && std::isnan(scalar->tensor().item().toDouble());
}

void defineColumns(script::ModuleBuilder& module) {
    module.type(parserErrorType);
    module.function("pick", "pool, codes", pickValues);
    module.function("missing_among", "values", missingAmong);
    module.function("kinds_among", "values", kindsAmong);
    module.function("row_across", "columns, position", rowAcross);
    module.function("shared_dtype", "columns", [](Call& c) {
        const std::optional<DType> dtype = sharedDType(c.object<List>(0).items());
        return dtype ? dtypeObject(*dtype) : Value();
    });
    module.function("is_held_once", "columns, place", isHeldOnce);
    module.function("read_only", "array", [](Call& c) { return makeReadOnlyArray(c.object<Array>(0).tensor()); });
    module.function("warn", "warning", dialects::noteLibraryWarning);
    module.function("warn_if_temporary", "table, references", warnIfTemporary);
    module.function("remember", "holder, name, value", remember);
    // For a __getattr__ that has not found the name.
    module.function("no_attribute", "holder, name",
                    [](Call& c) -> Value { throw script::missingAttribute(c[0], c.text(1)); });
    module.function("lay_out", "shape, words, dtype=None", layOutArray);
    module.function("print_options", "", currentPrintOptions);
    defineColumnGroups(module);
    defineColumnFiles(module);
}

} // namespace td::numpy
