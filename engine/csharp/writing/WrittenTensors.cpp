#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"

#include <algorithm>
#include <cmath>

// Between Python's numbers and lists, and tensors.
namespace td::csharp::writing {
namespace {

void gatherCells(const Phrase& data, std::vector<const Phrase*>& cells) {
    if (!data.isDisplay) {
        cells.push_back(&data);
    }
    for (const Phrase& item : data.items) {
        gatherCells(item, cells);
    }
}

// As its first items have it.
std::vector<std::string> shapeOfData(const Phrase& data) {
    std::vector<std::string> sizes;
    for (const Phrase* level = &data; level && level->isDisplay;
         level = level->items.empty() ? nullptr : &level->items[0]) {
        sizes.push_back(std::to_string(level->items.size()));
    }
    return sizes;
}

// The dtype that PyTorch gives to such cells.
std::string naturalDType(const std::vector<ValueType>& cells) {
    const auto any = [&](auto test) { return std::ranges::any_of(cells, test); };
    return any([](const ValueType& cell) { return cell.name == "complex"; }) ? "complex64"
           : cells.empty() || any([](const ValueType& cell) { return cell.isNumber() && !cell.isWhole(); }) ? "float32"
           : any(std::mem_fn(&ValueType::isWhole))                                                          ? "int64"
                                                                                                            : "bool";
}

bool fitsCell(const Phrase& cell, const std::string& type) {
    const double number = cell.number.value_or(0);
    if (type == "bool" || cell.type.name == "bool") {
        return type == cell.type.name;
    }
    if (type == "float" || type == "double") {
        return type == "double" || !std::isfinite(number) || std::abs(number) < 3.4e38;
    }
    const double limit = type == "byte" ? 256 : type == "sbyte" ? 128 : type == "short" ? 32768 : 0x1p31;
    return cell.type.isWhole() &&
           (type == "long" || (cell.number && number < limit && number >= (type == "byte" ? 0 : -limit)));
}

std::string cellCode(const Phrase& cell, const std::string& type) {
    if (cell.number && cell.code.ends_with(".0") && cell.code != "-0.0" && std::abs(*cell.number) < 1e9) {
        return cell.code.substr(0, cell.code.size() - 2);
    }
    return cell.type.name == "bool" && type != "bool"
               ? (cell.truth ? (*cell.truth ? "1" : "0") : cell.within(Grip::Or) + " ? 1 : 0")
               : converted(cell, {type}).value_or(cell.code);
}

std::string initializerOf(const Phrase& data, const std::string& type) {
    std::vector<std::string> items;
    for (const Phrase& item : data.items) {
        items.push_back(item.isDisplay ? initializerOf(item, type) : cellCode(item, type));
    }
    return listed("{", items, "}", data.spansLines && !data.items.empty() && data.items[0].isDisplay);
}

// The real or the imaginary parts.
Phrase partsOf(const Phrase& data, bool areImaginary) {
    if (!data.isDisplay) {
        return areImaginary ? realNumber(data.imaginary.value_or(0)) : data.imaginary ? realNumber(*data.number) : data;
    }
    std::vector<Phrase> items;
    for (const Phrase& item : data.items) {
        items.push_back(partsOf(item, areImaginary));
    }
    return displayOf(std::move(items), false, data.spansLines);
}

Phrase dtypeNamed(const std::string& dtype) {
    return {"torch." + identifier(dtype), {"ScalarType", {}, {}, dtype}};
}

} // namespace

std::string Writer::arrayOf(const Phrase& data, const std::string& cell) {
    return fmt::format("new {}[{}] {}", cell, std::string(shapeOfData(data).size() - 1, ','),
                       initializerOf(data, cell));
}

// torch.tensor(data, ...). The type of a C# array is the tensor's dtype, so that is seldom named.
Phrase Writer::tensorOf(const Arguments& arguments) {
    const Phrase* data = argumentOf(arguments, "data", 0);
    const Phrase* dtype = argumentOf(arguments, "dtype");
    const Phrase* device = argumentOf(arguments, "device");
    const Phrase* trainable = argumentOf(arguments, "requires_grad");
    if (!data || arguments.size() != 1U + (dtype ? 1 : 0) + (device ? 1 : 0) + (trainable ? 1 : 0)) {
        refuseCode(*statement_);
    }
    // For a tensor that is made in several steps.
    const auto finished = [&](Phrase made, bool isCast) {
        ValueType type = ValueType::tensor(dtype ? dtype->type.dtype : made.type.dtype, made.type.rank);
        return made.then((dtype && !isCast ? ".to(" + dtype->code + ")" : "") +
                             (device ? ".to(" + as(*device, {"Device"}) + ")" : "") +
                             (trainable ? ".requires_grad_(" + as(*trainable, {"bool"}) + ")" : ""),
                         std::move(type));
    };
    if (data->type.isTensor()) {
        const bool isFresh = data->isFresh || data->code.starts_with("Npy.Load(") || options_.drawsMayDiffer;
        return finished(isFresh ? *data : data->then(data->type.isNumPy ? ".clone()" : ".detach().clone()", data->type),
                        false);
    }
    std::vector<const Phrase*> cells;
    gatherCells(*data, cells);
    std::vector<ValueType> types;
    for (const Phrase* cell : cells) {
        types.push_back(cell->type.isCollection() ? cell->type.items[0] : cell->type);
        if (!types.back().isNumber() && types.back().name != "bool" && !cell->imaginary && !types.back().name.empty()) {
            refuseCode(*statement_);
        }
    }
    const std::string natural = naturalDType(types);
    const std::string wanted = dtype ? dtype->type.dtype : natural;
    const std::vector<std::string> sizes = shapeOfData(*data);
    const auto inDType = [&](const Phrase& part, const Phrase& of) { return tensorOf({{"", part}, {"dtype", of}}); };
    if (natural == "complex64" || wanted.starts_with("complex")) {
        const Phrase half = dtypeNamed(wanted == "complex64" ? "float32" : "float64");
        const std::string code = listed(
            "torch.complex(", {inDType(partsOf(*data, false), half).code, inDType(partsOf(*data, true), half).code},
            ")", data->isDisplay);
        return finished({code, ValueType::tensor(wanted, static_cast<int>(sizes.size()))},
                        wanted.starts_with("complex"));
    }
    if (data->isDisplay && !cells.empty() && cells[0]->type.isCollection()) {
        std::vector<std::string> rows;
        for (const Phrase& row : data->items) {
            rows.push_back(inDType(row, dtype ? *dtype : dtypeNamed(natural)).code);
        }
        return finished({listed("torch.stack(new[] {", rows, "}", false) + ")",
                         ValueType::tensor(wanted, static_cast<int>(sizes.size()) + 1)},
                        true);
    }

    std::string cell = cellTypeOf(wanted);
    const bool isSmallScalar = sizes.empty() && ValueType{cell}.isWhole();
    if (data->type.isCollection() && !data->isDisplay) {
        cell = data->type.items[0].name.empty() ? "double" : data->type.items[0].name;
    } else if (cell.empty() || isSmallScalar ||
               !std::ranges::all_of(cells, [&](const Phrase* each) { return fitsCell(*each, cell); })) {
        cell = natural == "float32" ? "double" : cellTypeOf(natural);
    }
    constexpr std::size_t mostAxesOfAnArray = 4;
    const bool isFlat = sizes.size() > mostAxesOfAnArray || (cells.empty() && sizes.size() > 1);
    std::vector<std::string> parts;
    if (isFlat) {
        Phrase flat{.isDisplay = true};
        std::ranges::transform(cells, std::back_inserter(flat.items), [](const Phrase* each) { return *each; });
        parts.push_back("new " + cell + "[] " + initializerOf(flat, cell));
    } else if (data->isDisplay) {
        Phrase rows = *data;
        constexpr std::size_t indent = 4;
        rows.spansLines = rows.spansLines || arrayOf(rows, cell).size() + indent > options_.width;
        parts.push_back(arrayOf(rows, cell));
    } else if (data->type.isCollection()) {
        parts.push_back(as(*data, ValueType::arrayOf(data->type.items[0])));
    } else if (cell == "bool" || (data->type.name == cell && cell != "long")) {
        parts.push_back(data->code);
    } else {
        parts.push_back(!data->number    ? "(" + cell + ")" + data->within(Grip::Sign)
                        : cell == "long" ? data->code + "L"
                                         : as(realNumber(*data->number), {cell}));
    }
    if (cell != cellTypeOf(wanted)) {
        parts.push_back("dtype: " + (dtype ? *dtype : dtypeNamed(wanted)).code);
    }
    const Phrase made{
        "",
        ValueType::tensor(wanted, data->type.isCollection() && !data->isDisplay ? 1 : static_cast<int>(sizes.size()))};
    if (isFlat) {
        return finished(
            {listed("torch.tensor(", parts, ")", false) + listed(".reshape(", sizes, ")", false), made.type}, true);
    }
    if (device) {
        parts.push_back("device: " + as(*device, {"Device"}));
    }
    if (trainable) {
        parts.push_back("requires_grad: " + as(*trainable, {"bool"}));
    }
    const std::string inside = joined(parts, ", ");
    constexpr std::size_t roomBefore = 24;
    const bool breaks = inside.substr(0, inside.find('\n')).size() + roomBefore > options_.width &&
                        inside.find('\n') == std::string::npos;
    return {listed("torch.tensor(", {inside}, ")", breaks), made.type};
}

// item<T> fails on any dtype but T's own.
Phrase Writer::numberIn(const Phrase& tensor) const {
    const std::string cell = cellTypeOf(tensor.type.dtype);
    return cell.empty()                                  ? tensor.then(".ToDouble()", {"double"})
           : ValueType{cell}.isWhole() && cell != "long" ? tensor.then(".ToInt64()", {"long"})
                                                         : tensor.then(".item<" + cell + ">()", {cell});
}

Phrase Writer::listOf(const Phrase& tensor) const {
    const std::string cell = cellTypeOf(tensor.type.dtype);
    if (cell.empty() || tensor.type.rank != 1) {
        refuse(Text("tolist() of a tensor that is not known to be a vector"));
    }
    return tensor.then(".data<" + cell + ">().ToArray()", ValueType::arrayOf({cell}));
}

} // namespace td::csharp::writing
