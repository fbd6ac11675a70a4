#include "engine/forms/SpecialRecipes.h"

#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"
#include "engine/forms/RecipeReader.h"
#include "engine/forms/Spreadsheet.h"
#include "engine/script/values/objects/Str.h"

#include <algorithm>

namespace td::forms {
namespace {

std::string writeConstant(RecipeReader& form, const TypedValues& values) {
    form.countElements(static_cast<double>(values.cells.size()));
    return form.call(form.isTorch() ? "tensor" : "constant", listCode(values));
}

std::string writeBools(RecipeReader& form) {
    TypedValues values = readValues(form.typed("truths"));
    for (std::string& cell : values.cells) {
        form.require(cell == "True" || cell == "False" || cell == "0" || cell == "1", "truths",
                     Text("{} is none of True, False, 1 and 0.", cell));
        cell = cell == "True" || cell == "1" ? "True" : "False";
    }
    return writeConstant(form, values);
}

std::string writeComplex(RecipeReader& form) {
    TypedValues values = readValues(form.typed("real"));
    const TypedValues imaginary = readValues(form.typed("imaginary"));
    form.require(imaginary.shape == values.shape || imaginary.shape.empty(), "imaginary",
                 Text("Give one imaginary part for each real part, or one for all."));
    form.require(!form.order().dtype || isComplex(*form.order().dtype), "dtype",
                 Text("Complex numbers need the dtype complex64 or complex128."));
    for (std::size_t cell = 0; cell < values.cells.size(); ++cell) {
        const std::string& part = imaginary.cells[cell % imaginary.cells.size()];
        for (const auto& [code, key] : {std::pair{values.cells[cell], "real"}, {part, "imaginary"}}) {
            form.require(code.find_first_not_of("0123456789.e+-") == std::string::npos, key,
                         Text("An ordinary, finite number is needed here."));
        }
        values.cells[cell] += (part.starts_with('-') ? "" : "+") + part + "j";
    }
    return writeConstant(form, values);
}

void requireUntrainable(RecipeReader& form) {
    form.require(!form.order().trainable, "trainable", Text("This kind of tensor cannot be trained."));
}

std::string writeStrings(RecipeReader& form) {
    form.useTensorFlow();
    requireUntrainable(form);
    form.require(!form.order().dtype, "dtype", Text("The dtype of texts is always string."));
    const std::string& typed = form.typed("texts");
    const bool hasTabs = typed.find('\t') != std::string::npos;
    const SheetRows rows = rowsOfSheet(typed, hasTabs ? "\t" : ",");
    TypedValues values{{std::ssize(rows), std::ssize(rows.front())}, {}};
    for (const auto& row : rows) {
        form.require(row.size() == rows.front().size(), "texts", Text("The rows are not equally long."));
        for (const std::string& text : row) {
            values.cells.push_back(script::quoteText(hasTabs ? std::string_view(text) : trimmed(text)));
        }
    }
    std::erase(values.shape, 1);
    return writeConstant(form, values);
}

std::string writeRagged(RecipeReader& form) {
    form.useTensorFlow();
    requireUntrainable(form);
    TypedValues rows;
    const std::string& typed = form.typed("lines");
    for (const std::string_view line :
         splitAt(std::string_view(typed).substr(0, typed.find_last_not_of('\n') + 1), "\n")) {
        const bool isEmpty = trimmed(line).empty();
        rows.cells.push_back("[" + (isEmpty ? "" : joined(readValues(trimmed(line)).cells, ", ")) + "]");
    }
    rows.shape = {std::ssize(rows.cells)};
    return form.call("ragged.constant", listCode(rows));
}

std::string writeSparse(RecipeReader& form) {
    form.useTensorFlow();
    requireUntrainable(form);
    const std::vector<std::int64_t> shape = readShape(form.typed("shape"));
    form.require(!shape.empty(), "shape", Text("A sparse tensor needs at least one axis."));
    std::map<std::vector<std::int64_t>, std::string> entries; // TensorFlow wants them in row-major order
    for (const std::string_view line : wordsOf(form.typed("entries"), "\r\n")) {
        const auto words = wordsOf(line, " \t,:=()[]");
        form.require(words.size() == shape.size() + 1, "entries",
                     Text("Each line needs {} indices and then a value.", shape.size()));
        std::vector<std::int64_t> indices;
        for (const std::int64_t size : shape) {
            indices.push_back(readWholeNumber(words[indices.size()]));
            form.require(indices.back() >= 0 && indices.back() < size, "entries",
                         Text("The index {} lies outside an axis of size {}.", indices.back(), size));
        }
        form.require(entries.emplace(indices, readNumber(words.back()).code).second, "entries",
                     Text("The cell [{}] is given twice.", commaSeparated(indices)));
    }
    form.require(!entries.empty(), "entries", Text("Give at least one cell: its indices, then its value."));
    TypedValues positions{{std::ssize(entries)}, {}};
    TypedValues values = positions;
    for (const auto& [indices, value] : entries) {
        positions.cells.push_back("[" + commaSeparated(indices) + "]");
        values.cells.push_back(value);
    }
    return fmt::format("tf.sparse.SparseTensor(indices={}, values={}, dense_shape=[{}])", listCode(positions),
                       form.order().dtype ? writeConstant(form, values) : listCode(values), commaSeparated(shape));
}

} // namespace

std::vector<Recipe> specialRecipes() {
    return {
        {"bool",
         Text("bool · True and False"),
         Text("A row to a line, with True and False or 1 and 0."),
         {{"truths", Text("Values"), "1 0 0\n0 1 1"}},
         false,
         writeBools},
        {"complex",
         Text("complex · real and imaginary parts"),
         Text("Each cell is its real part plus its imaginary part times j."),
         {{"real", Text("Real parts"), "1 0\n-1 3"}, {"imaginary", Text("Imaginary parts"), "0 1\n0 -4"}},
         false,
         writeComplex},
        {"string",
         Text("string · texts (TensorFlow)"),
         Text("A row to a line, with commas or tabs between the texts. Only TensorFlow has such tensors."),
         {{"texts", Text("Texts"), "red, green\nblue, grey"}},
         false,
         writeStrings},
        {"ragged",
         Text("ragged · uneven rows (TensorFlow)"),
         Text("A row to a line, each as long as you like. An empty line is an empty row."),
         {{"lines", Text("Values, a row to a line"), "1 2 3\n4\n5 6"}},
         false,
         writeRagged},
        {"sparse",
         Text("sparse · mostly 0 (TensorFlow)"),
         Text("Only the cells that you list are stored, a line for each: its indices, then its value."),
         {{"shape", Text("Shape"), "2, 3"}, {"entries", Text("Cells"), "0, 1: 5\n1, 2: 7"}},
         false,
         writeSparse},
    };
}

} // namespace td::forms
