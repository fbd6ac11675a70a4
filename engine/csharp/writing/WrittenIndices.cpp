#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"

#include <algorithm>

namespace td::csharp::writing {

Phrase Writer::subscript(const script::Subscript& node) {
    if (const auto* table = nodeAs<script::DictDisplay>(node.container)) { // a choice that a setting has made
        const std::size_t readsBefore = reads_.size();
        const Phrase key = value(*node.key);
        reads_.resize(readsBefore);
        for (const script::DictDisplay::Entry& entry : table->entries) {
            if (key.text && entry.key && value(*entry.key).text == key.text) {
                return phrase(*entry.value);
            }
        }
        refuseCode(node);
    }
    const Phrase whole = value(*node.container);
    const ValueType& type = whole.type;
    if (type.isTensor()) {
        return cellsOf(whole, *node.key);
    }
    if (const auto* slice = nodeAs<script::SliceDisplay>(node.key)) {
        type.name == ValueType::array ? void() : refuseCode(node);
        return whole.then("[" + sliceOf(*slice, false) + "]", type);
    }
    const Phrase key = value(*node.key);
    if (type.name == ValueType::dictionary && key.type.name == "string") {
        return whole.then("[" + key.code + "]", type.items[0]);
    }
    if (type.name == "ParamGroup" && key.text == "lr") {
        return whole.then(".LearningRate", {"double"});
    }
    if (type.name == ValueType::tuple && key.type.isWhole() && key.number && *key.number >= 0 &&
        *key.number < static_cast<double>(type.items.size())) {
        const auto index = static_cast<std::size_t>(*key.number);
        const bool isNamed = index < type.fields.size() && !type.fields[index].empty();
        return whole.then("." + (isNamed ? type.fields[index] : fmt::format("Item{}", index + 1)), type.items[index]);
    }
    if (type.name == ValueType::sequence && key.number == 0) {
        return whole.then(".First()", type.items[0]);
    }
    if ((type.name != ValueType::array && type.name != ValueType::list) || !key.type.isWhole()) {
        refuseCode(node);
    }
    const std::string index = key.number && *key.number < 0  ? "^" + key.code.substr(1)
                              : type.name == ValueType::list ? as(key, {"int"})
                                                             : key.code;
    return whole.then("[" + index + "]", type.items[0]);
}

std::string Writer::sliceOf(const script::SliceDisplay& slice, bool isOfTensor) {
    std::vector<std::optional<Phrase>> parts;
    for (const Expression* part : {slice.start, slice.stop, slice.step}) {
        if (parts.emplace_back(part ? std::optional(value(*part)) : std::nullopt) && !parts.back()->type.isWhole()) {
            refuseCode(slice);
        }
    }
    for (std::optional<Phrase>& bound : parts) {
        if (!isOfTensor && bound && bound->type.name == "long" && bound->type.isNatural) {
            bound->code = as(*bound, {"int"});
            bound->type.name = "int";
            bound->grip = Grip::Sign;
        }
    }
    // A range takes only ints, and counts from the end only where it says so.
    const auto suitsRange = [&](const std::optional<Phrase>& bound) {
        return !bound || (bound->type.name == "int" && (bound->number || bound->type.isNatural));
    };
    if (!parts[2] && suitsRange(parts[0]) && suitsRange(parts[1])) {
        const auto end = [](const std::optional<Phrase>& bound) {
            return !bound                          ? ""
                   : bound->number.value_or(0) < 0 ? "^" + bound->code.substr(1)
                                                   : bound->within(Grip::Sign);
        };
        return end(parts[0]) + ".." + end(parts[1]);
    }
    isOfTensor ? void() : refuseCode(slice);
    constexpr const char* names[] = {"", "stop: ", "step: "};
    std::vector<std::string> arguments;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (parts[index]) {
            arguments.push_back((arguments.size() < index ? names[index] : "") + parts[index]->code);
        }
    }
    return "TensorIndex.Slice(" + joined(arguments, ", ") + ")";
}

Phrase Writer::cellsOf(const Phrase& tensor, const Expression& key) {
    const auto* several = nodeAs<script::SequenceDisplay>(&key);
    const bool isTuple = several && several->kind == script::SequenceDisplay::Kind::Tuple;
    const std::vector<const Expression*> keys =
        isTuple ? std::vector<const Expression*>(several->items.begin(), several->items.end()) : std::vector{&key};
    ValueType type = ValueType::tensor(tensor.type.dtype, tensor.type.rank);
    type.isNumPy = tensor.type.isNumPy;
    bool knowsRank = type.rank >= 0;
    std::vector<std::string> indices;
    for (const Expression* each : keys) {
        if (const auto* slice = nodeAs<script::SliceDisplay>(each)) {
            indices.push_back(sliceOf(*slice, true));
            continue;
        }
        if (script::textOf(program_, each->span) == "...") {
            indices.emplace_back("TensorIndex.Ellipsis");
            continue;
        }
        Phrase index = value(*each);
        index = index.type.isCollection() ? tensorOf({{"", index}}) : index;
        if (index.type.name == "null") {
            indices.emplace_back("TensorIndex.None");
            ++type.rank;
        } else if (index.type.isWhole()) {
            indices.push_back(index.code);
            --type.rank;
        } else if (index.type.isTensor()) {
            indices.push_back(keys.size() == 1 ? index.code : "TensorIndex.Tensor(" + index.code + ")");
            knowsRank = knowsRank && keys.size() == 1 && index.type.rank >= 0 && !index.type.dtype.empty();
            type.rank += index.type.dtype == "bool" ? 1 - index.type.rank : index.type.rank - 1;
        } else {
            refuseCode(*each);
        }
    }
    indices.empty() ? refuseCode(key) : void();
    type.rank = knowsRank ? type.rank : -1;
    return tensor.then("[" + joined(indices, ", ") + "]", type);
}

} // namespace td::csharp::writing
