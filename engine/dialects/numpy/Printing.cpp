#include "engine/dialects/numpy/Printing.h"

#include "engine/dialects/numpy/FloatWords.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/script/host/Interpreter.h"
#include "engine/tensor/Promotion.h"

#include <cmath>

namespace td::numpy {
namespace {

struct PrintSettings : Counted {
    Journaled<PrintOptions> options;
};

ArrayLayout::Words inexactWords(const std::vector<Scalar>& numbers, DType dtype, const PrintOptions& options) {
    std::vector<double> reals;
    std::vector<double> imaginaries;
    for (const Scalar& number : numbers) {
        reals.push_back(number.toDouble());
        imaginaries.push_back(number.imaginary());
    }
    ArrayLayout::Words words = alignedFloatWords(reals, realTypeOf(dtype), options);
    if (isComplex(dtype)) {
        auto word = words.begin();
        for (std::string& imaginary : alignedFloatWords(imaginaries, realTypeOf(dtype), options, true)) {
            *word++ += imaginary.insert(imaginary.find_last_not_of(' ') + 1, "j");
        }
    }
    return words;
}

ArrayLayout::Words elementWords(const Tensor& tensor, const ArrayLayout& layout, const PrintOptions& options) {
    ops::checkReading({tensor});
    std::vector<Scalar> numbers;
    for (const std::int64_t position : layout.shownPositions()) {
        numbers.push_back(tensor.atFlat(position));
    }
    if (isInexact(tensor.dtype())) {
        return inexactWords(numbers, tensor.dtype(), options);
    }
    ArrayLayout::Words words;
    std::size_t width = tensor.dtype() == DType::Bool && tensor.rank() > 0 ? std::string_view("False").size() : 0;
    for (const Scalar& number : numbers) {
        words.push_back(scalarStr(number, tensor.dtype()));
        width = std::max(width, words.back().size());
    }
    for (std::string& word : words) {
        word.insert(0, width - word.size(), ' ');
    }
    return words;
}

// "1+2j", or "2j" when the real part is plain zero.
std::string complexWord(const Scalar& number, DType partType) {
    const std::string real = floatWord(number.toDouble(), partType, "");
    const std::string imaginary = floatWord(number.imaginary(), partType, "") + "j";
    return real == "0" ? imaginary : real + (imaginary.starts_with('-') ? "" : "+") + imaginary;
}

} // namespace

PrintOptions printOptions() {
    return script::Interpreter::hasCurrent() ? *script::Interpreter::current().state<PrintSettings>().options
                                             : PrintOptions();
}

void setPrintOptions(const PrintOptions& options) {
    auto& settings = script::Interpreter::current().state<PrintSettings>();
    settings.options.edit(settings) = options;
}

std::string arrayStr(const Tensor& tensor) {
    if (tensor.rank() == 0) {
        return scalarStr(tensor.item(), tensor.dtype());
    }
    const PrintOptions options = printOptions();
    const ArrayLayout layout(tensor.shape(), options);
    return layout.str(elementWords(tensor, layout, options));
}

std::string arrayRepr(const Tensor& tensor, bool asUnsigned64) {
    const PrintOptions options = printOptions();
    const ArrayLayout layout(tensor.shape(), options);
    const DType dtype = tensor.dtype();
    const bool implied =
        dtype == DType::Bool || dtype == DType::Int64 || dtype == DType::Float64 || dtype == DType::Complex128;
    return layout.repr(elementWords(tensor, layout, options), asUnsigned64 ? "uint64" : nameOf(dtype),
                       implied && !asUnsigned64);
}

std::string scalarStr(const Scalar& number, DType dtype) {
    switch (kindOf(dtype)) {
    case DTypeKind::Bool: return number.toBool() ? "True" : "False";
    case DTypeKind::Integer: return std::to_string(number.toInteger());
    case DTypeKind::Floating: return floatWord(number.toDouble(), dtype);
    case DTypeKind::Complex: break;
    }
    const std::string word = complexWord(number, realTypeOf(dtype));
    return number.toDouble() == 0 && !std::signbit(number.toDouble()) ? word : "(" + word + ")";
}

std::string scalarRepr(const Scalar& number, DType dtype) {
    if (dtype == DType::Bool) {
        return "np." + scalarStr(number, dtype) + "_";
    }
    return fmt::format("np.{}({})", nameOf(dtype),
                       isComplex(dtype) ? complexWord(number, realTypeOf(dtype)) : scalarStr(number, dtype));
}

} // namespace td::numpy
