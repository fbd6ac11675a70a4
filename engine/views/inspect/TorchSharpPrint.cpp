#include "engine/views/inspect/TorchSharpPrint.h"

#include "engine/base/NumberLists.h"
#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/tensor/Tensor.h"

#include <algorithm>
#include <cmath>

namespace td::inspect {
namespace {

struct SharpType {
    const char* name;
    const char* word;
    const char* suffix;
};

// In the order of DType.
constexpr SharpType sharpTypes[] = {
    {"Bool", "bool", ""},
    {"Byte", "byte", ""},
    {"Int8", "sbyte", ""},
    {"Int16", "short", ""},
    {"Int32", "int", ""},
    {"Int64", "long", "L"},
    {"Float16", "float16", "f"},
    {"BFloat16", "bfloat16", "f"},
    {"Float32", "float", "f"},
    {"Float64", "double", ""},
    {"ComplexFloat32", "complex32", ""},
    {"ComplexFloat64", "complex64", ""},
};

constexpr std::size_t longestPrintout = 100'000;
constexpr std::int64_t entriesAtEachEnd = 3;
constexpr std::size_t juliaWidth = 100;

class SharpPrinter {
public:
    SharpPrinter(const Tensor& tensor, SharpStyle style, int digits)
        : tensor_(tensor), type_(sharpTypes[static_cast<int>(tensor.dtype())]), style_(style), digits_(digits),
          place_(Shape::filled(tensor.rank(), 0)) {}

    Printout print() {
        if (style_ != SharpStyle::Numpy) {
            addHeader();
        }
        if (style_ == SharpStyle::Metadata) {
            return std::move(out_);
        }
        if (tensor_.rank() == 0) {
            out_.text += (style_ == SharpStyle::Numpy ? "" : ", value = ") + cell();
        } else if (style_ == SharpStyle::Numpy) {
            addBracketed(0);
        } else if (style_ == SharpStyle::CSharp) {
            addArrayLiteral();
        } else {
            addMatrices(0);
        }
        return std::move(out_);
    }

private:
    std::string real(double value) const {
        if (std::isfinite(value)) {
            return fmt::format("{:.{}g}", value, digits_);
        }
        return std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
    }

    // The cell at place_.
    std::string cell() const {
        const Scalar value = tensor_.at(place_);
        if (value.kind() == DTypeKind::Bool) {
            return value.toBool() ? "True" : "False";
        }
        if (value.kind() == DTypeKind::Integer) {
            return std::to_string(value.toInteger());
        }
        if (value.imaginary() == 0) {
            return real(value.toDouble());
        }
        return (value.toDouble() == 0 ? "" : real(value.toDouble()) + "+") + real(value.imaginary()) + "i";
    }

    // Asked before adding more; `pending` counts text that is made but not yet added.
    bool hasRoom(std::size_t pending = 0) {
        throwIfStopped();
        out_.wasCut = out_.wasCut || out_.text.size() + pending > longestPrintout;
        return !out_.wasCut;
    }

    void addHeader() {
        out_.text += fmt::format("[{}], type = {}, device = {}", joined(digitsOfEach(tensor_.shape()), "x"), type_.name,
                                 nameOf(tensor_.device()));
    }

    void addArrayLiteral() {
        const bool isVector = tensor_.rank() == 1;
        out_.text +=
            fmt::format(", value = {}{} [{}] ", isVector ? "" : "\n", type_.word, std::string(tensor_.rank() - 1, ','));
        if (isVector || tensor_.shape()[0] == 0) {
            addBracketed(0);
            return;
        }
        out_.text += "{\n ";
        addEntries(0);
        out_.text += "\n}";
    }

    void addBracketed(int axis) {
        out_.text += style_ == SharpStyle::CSharp ? '{' : '[';
        addEntries(axis);
        out_.text += style_ == SharpStyle::CSharp ? '}' : ']';
    }

    void addEntries(int axis) {
        const bool isCSharp = style_ == SharpStyle::CSharp;
        const int axesWithin = tensor_.rank() - axis - 1;
        const std::string gap =
            axesWithin == 0 ? " " : std::string(isCSharp ? 1 : axesWithin, '\n') + std::string(axis + 1, ' ');
        const std::int64_t size = tensor_.shape()[axis];
        for (std::int64_t index = 0; index < size && hasRoom(); ++index) {
            if (index > 0) {
                out_.text += (axesWithin == 0 || isCSharp ? "," : "") + gap;
            }
            if (index == entriesAtEachEnd && size > 2 * entriesAtEachEnd) {
                out_.text += "..." + gap;
                index = size - entriesAtEachEnd;
            }
            place_[axis] = index;
            if (axesWithin == 0) {
                out_.text += cell() + (isCSharp ? type_.suffix : "");
            } else {
                addBracketed(axis + 1);
            }
        }
    }

    void addMatrices(int axis) {
        if (axis < tensor_.rank() - 2) {
            for (place_[axis] = 0; place_[axis] < tensor_.shape()[axis] && hasRoom(); ++place_[axis]) {
                addMatrices(axis + 1);
            }
            return;
        }
        out_.text += '\n';
        if (axis > 0) {
            out_.text += '[';
            for (int outer = 0; outer < axis; ++outer) {
                out_.text += std::to_string(place_[outer]) + ',';
            }
            out_.text += "..,..] =\n";
        }
        addAlignedRows(readMatrix());
    }

    // Each row as far as it fits the width.
    std::vector<std::vector<std::string>> readMatrix() {
        const int last = tensor_.rank() - 1;
        const std::int64_t rowCount = last > 0 ? tensor_.shape()[last - 1] : 1;
        std::vector<std::vector<std::string>> rows;
        for (std::size_t pending = 0; std::ssize(rows) < rowCount && hasRoom(pending);) {
            place_[std::max(last - 1, 0)] = std::ssize(rows);
            auto& row = rows.emplace_back();
            std::size_t used = 0;
            for (place_[last] = 0; place_[last] < tensor_.shape()[last]; ++place_[last]) {
                std::string text = cell();
                if (used + text.size() + 4 > juliaWidth) {
                    break;
                }
                used += text.size() + 1;
                row.push_back(std::move(text));
            }
            pending += used + 1;
        }
        return rows;
    }

    void addAlignedRows(const std::vector<std::vector<std::string>>& rows) {
        std::vector<std::size_t> widths(rows.empty() ? 0 : rows[0].size());
        for (const auto& row : rows) {
            widths.resize(std::min(widths.size(), row.size()));
            for (std::size_t column = 0; column < widths.size(); ++column) {
                widths[column] = std::max(widths[column], row[column].size());
            }
        }
        for (const auto& row : rows) {
            for (std::size_t column = 0; column < widths.size(); ++column) {
                out_.text += fmt::format(" {:>{}}", row[column], widths[column]);
            }
            out_.text += std::ssize(widths) < tensor_.shape().back() ? " ...\n" : "\n";
        }
    }

    const Tensor& tensor_;
    const SharpType& type_;
    SharpStyle style_;
    int digits_;
    Shape place_;
    Printout out_;
};

} // namespace

Printout printAsTorchSharp(const Tensor& tensor, SharpStyle style, int digits) {
    return SharpPrinter(tensor, style, digits).print();
}

} // namespace td::inspect
