#include "engine/dialects/torch/core/Printer.h"

#include "engine/base/Memory.h"
#include "engine/base/NumberLists.h"
#include "engine/base/Stop.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/UsageChecks.h"

#include <algorithm>
#include <cmath>

namespace td::torch {
namespace {

constexpr std::string_view printPrefix = "tensor(";

// One style and one width for all the numbers of a tensor, or for all its real or imaginary parts.
class NumberColumn {
public:
    NumberColumn(const std::vector<Scalar>& numbers, bool imaginary, const PrintOptions& options)
        : imaginary_(imaginary), precision_(options.precision) {
        double smallest = INFINITY;
        double largest = 0;
        for (const Scalar& number : numbers) {
            if (setsTheStyle(number)) {
                const double size = std::abs(partOf(number));
                smallest = std::min(smallest, size);
                largest = std::max(largest, size);
                whole_ = whole_ && size == std::ceil(size);
            }
        }
        const bool spread = largest / smallest > 1000 || largest > 1e8 || smallest < 1e-4;
        scientific_ = largest > 0 && options.scientific.value_or(spread);
        for (const Scalar& number : numbers) {
            throwIfStopped();
            if (number.kind() < DTypeKind::Floating || setsTheStyle(number)) {
                width_ = std::max(width_, word(number).size());
            }
        }
    }

    std::int64_t width() const { return static_cast<std::int64_t>(width_); }
    std::string padded(const Scalar& number) const { return fmt::format("{:>{}}", word(number), width_); }

    std::string word(const Scalar& number) const {
        if (number.kind() == DTypeKind::Bool) {
            return number.toBool() ? "True" : "False";
        }
        if (number.kind() == DTypeKind::Integer) {
            return std::to_string(number.toInteger());
        }
        const double part = partOf(number);
        if (!std::isfinite(part)) {
            return std::isnan(part) ? "nan" : part > 0 ? "inf" : "-inf";
        }
        if (scientific_) {
            return fmt::format("{:.{}e}", part, precision_);
        }
        return whole_ ? fmt::format("{:.0f}.", part) : fmt::format("{:.{}f}", part, precision_);
    }

private:
    double partOf(const Scalar& number) const { return imaginary_ ? number.imaginary() : number.toDouble(); }
    bool setsTheStyle(const Scalar& number) const { return partOf(number) != 0 && std::isfinite(partOf(number)); }

    bool imaginary_;
    int precision_;
    bool whole_ = true;
    bool scientific_ = false;
    std::size_t width_ = 1;
};

// The brackets and numbers of a tensor that has elements.
class ValuesWriter {
public:
    ValuesWriter(const Tensor& tensor, const PrintOptions& options)
        : shape_(tensor.shape()), options_(options),
          summarised_(static_cast<double>(tensor.count()) > options.threshold), numbers_(shownNumbers(tensor)),
          real_(numbers_, false, options) {
        if (isComplex(tensor.dtype())) {
            imaginary_.emplace(numbers_, true, options);
        }
    }

    void write(std::string& out, int axis = 0) {
        if (axis == shape_.rank()) {
            writeNumber(out);
            return;
        }
        const bool innermost = axis + 1 == shape_.rank();
        const std::int64_t indent = std::ssize(printPrefix) + axis;
        const std::int64_t perLine = innermost ? numbersPerLine(indent) : 1;
        const std::string lineBreak =
            "," + std::string(std::max(1, shape_.rank() - axis - 1), '\n') + std::string(indent + 1, ' ');
        const bool skips = skipsMiddleOf(axis);
        const std::int64_t items = skips ? 2 * options_.edgeItems + 1 : shape_[axis];
        out += '[';
        for (std::int64_t item = 0; item < items; ++item) {
            if (item > 0) {
                out += item % perLine == 0 ? std::string_view(lineBreak) : ", ";
            }
            if (skips && item == options_.edgeItems) {
                out += innermost && item > 0 ? " ..." : "...";
            } else {
                write(out, axis + 1);
            }
        }
        out += ']';
    }

private:
    bool skipsMiddleOf(int axis) const { return summarised_ && shape_[axis] - options_.edgeItems > options_.edgeItems; }

    std::vector<Scalar> shownNumbers(Tensor tensor) const {
        const autograd::Unrecorded unrecorded;
        const std::int64_t edge = options_.edgeItems;
        for (int axis = 0; axis < shape_.rank(); ++axis) {
            if (skipsMiddleOf(axis)) {
                const Tensor last = ops::narrow(tensor, axis, shape_[axis] - edge, edge);
                tensor = ops::cat({ops::narrow(tensor, axis, 0, edge), last}, axis);
            }
        }
        memory::require(tensor.count(), sizeof(Scalar) + 2 * (options_.precision + 10));
        return ops::toScalars(tensor);
    }

    std::int64_t numbersPerLine(std::int64_t indent) const {
        const std::int64_t each = real_.width() + 2 + (imaginary_ ? imaginary_->width() + 1 : 0);
        return std::max<std::int64_t>(1, (options_.lineWidth - indent) / each);
    }

    void writeNumber(std::string& out) {
        throwIfStopped();
        const Scalar& number = numbers_[written_++];
        out += real_.padded(number);
        if (imaginary_) {
            const std::string part = imaginary_->word(number);
            out += (part.front() == '-' ? "" : "+") + part + "j";
        }
    }

    Shape shape_;
    const PrintOptions& options_;
    bool summarised_;
    std::vector<Scalar> numbers_;
    NumberColumn real_;
    std::optional<NumberColumn> imaginary_;
    std::size_t written_ = 0;
};

bool dtypeIsImplied(const Tensor& tensor, DType defaultFloat) {
    const DType dtype = tensor.dtype();
    const bool toldByValues = dtype == DType::Bool || dtype == DType::Int64 || dtype == complexTypeOf(defaultFloat);
    return dtype == defaultFloat || (toldByValues && tensor.count() > 0);
}

std::vector<std::string> suffixesOf(const Tensor& tensor, const PrintOptions& options, DType defaultFloat) {
    std::vector<std::string> suffixes;
    if (!tensor.device().isCpu()) {
        suffixes.push_back("device='" + nameOf(tensor.device()) + "'");
    }
    if (tensor.count() == 0 ? tensor.rank() != 1 : options.edgeItems == 0) {
        suffixes.push_back("size=" + pythonTuple(tensor.shape()));
    }
    if (!dtypeIsImplied(tensor, defaultFloat)) {
        suffixes.push_back(fmt::format("dtype=torch.{}", nameOf(tensor.dtype())));
    }
    if (const char* maker = autograd::gradFnName(tensor)) {
        suffixes.push_back(fmt::format("grad_fn=<{}>", maker));
    } else if (autograd::requiresGrad(tensor)) {
        suffixes.emplace_back("requires_grad=True");
    }
    return suffixes;
}

} // namespace

std::string printTensor(const Tensor& tensor, const PrintOptions& options, DType defaultFloat) {
    std::string out(printPrefix);
    if (tensor.count() == 0) {
        out += "[]";
    } else {
        ops::checkReading({tensor});
        ValuesWriter(tensor, options).write(out);
    }
    // PyTorch counts the last line of values as two characters longer than it is.
    std::int64_t column = std::ssize(out) - static_cast<std::int64_t>(out.rfind('\n') + 1) + 2;
    for (const std::string& suffix : suffixesOf(tensor, options, defaultFloat)) {
        column += std::ssize(suffix) + 2;
        if (column > options.lineWidth) {
            out += ",\n" + std::string(printPrefix.size(), ' ') + suffix;
            column = std::ssize(printPrefix) + std::ssize(suffix);
        } else {
            out += ", " + suffix;
        }
    }
    return out + ")";
}

} // namespace td::torch
