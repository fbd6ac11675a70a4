#include "engine/csharp/writing/TableCalls.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/NameTable.h"
#include "engine/csharp/writing/Strictness.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::csharp::writing {
namespace {

using script::isAmong;

struct ReversedRow {
    const NameRow* row;
    bool isCall; // in Python
    std::vector<std::pair<std::string, std::size_t>>
        slots; // Python's parameters in its order, and which of C#'s each is
};

// Functions by their full dotted name, and members by ".name".
using ReversedTable = std::multimap<std::string, ReversedRow, std::less<>>;

bool isDottedName(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) || letter == '_' || letter == '.';
    });
}

std::string fullName(const std::string& name) {
    return name.starts_with("F.")                                  ? "torch.nn.functional" + name.substr(1)
           : name.starts_with("nn.") || name.starts_with("optim.") ? "torch." + name
                                                                   : name;
}

// False if an argument is anything but a parameter that is passed on as it is.
bool readSlots(std::string_view arguments, ReversedRow& reversed) {
    const std::vector<NameParameter>& parameters = reversed.row->parameters;
    std::optional<std::size_t> restAt;
    if (const std::size_t pair = arguments.find("=({");
        pair != std::string_view::npos && arguments.starts_with("{...}")) {
        arguments = arguments.substr(0, arguments.rfind(',', pair)); // such as Adam's betas, which then cannot be given
    }
    for (std::string_view piece : wordsOf(arguments, ", ")) {
        if (piece == "{...}") {
            restAt = reversed.slots.size();
            continue;
        }
        const std::size_t open = piece.find('{');
        if (open == std::string_view::npos || !piece.ends_with('}') || (open > 0 && piece[open - 1] != '=')) {
            return false;
        }
        const std::string keyword(piece.substr(0, open > 0 ? open - 1 : 0));
        piece = piece.substr(open + (piece[open + 1] == '*' ? 2 : 1));
        const auto found =
            std::ranges::find(parameters, piece.substr(0, piece.find_first_of(":}")), &NameParameter::name);
        if (found == parameters.end()) {
            return false;
        }
        reversed.slots.emplace_back(keyword.empty() ? found->pythonName : keyword, found - parameters.begin());
    }
    for (std::size_t index = 0; restAt && index < parameters.size(); ++index) {
        if (std::ranges::none_of(reversed.slots, [&](const auto& slot) { return slot.second == index; })) {
            reversed.slots.emplace(reversed.slots.begin() + static_cast<std::ptrdiff_t>((*restAt)++),
                                   parameters[index].pythonName, index);
        }
    }
    return true;
}

const ReversedTable& reversedTable() {
    static const ReversedTable table = [] {
        ReversedTable made;
        for (const auto& [ownerName, owner] : nameTable()) {
            for (const auto& [name, row] : owner.rows) {
                std::string_view python = row.python;
                if (python.starts_with("list(") && python.ends_with(')')) { // C# has an array where Python iterates
                    python = python.substr(5, python.size() - 6);
                }
                python.remove_prefix(python.starts_with("{this}.") ? 6 : 0);
                const std::size_t open = python.find('(');
                ReversedRow reversed{&row, open != std::string_view::npos, {}};
                const std::string head(python.substr(0, open));
                if (isDottedName(head) && head.starts_with('.') != row.isStatic && name != "new" && name != "this" &&
                    isInTorchSharp(row) &&
                    (!reversed.isCall || (python.ends_with(')') &&
                                          readSlots(python.substr(open + 1, python.size() - open - 2), reversed)))) {
                    made.emplace(fullName(head), std::move(reversed));
                }
            }
        }
        return made;
    }();
    return table;
}

struct Fit {
    std::vector<std::string> codes;
    std::vector<std::string> comments;
    int cost = 0;
};

class Fitter {
public:
    Fitter(const ReversedRow& reversed, std::string function)
        : reversed_(reversed), parameters_(reversed.row->parameters), function_(std::move(function)),
          given_(parameters_.size()) {}

    std::optional<Fit> fit(const Arguments& arguments) {
        if (!bind(arguments)) {
            return std::nullopt;
        }
        for (std::size_t index = 0; index < parameters_.size(); ++index) {
            if (!pass(index)) {
                return std::nullopt;
            }
        }
        fit_.cost += reversed_.row->name == function_ ? 0 : 20;
        return fit_;
    }

private:
    bool bind(const Arguments& arguments) {
        // These order their optional parameters otherwise than PyTorch does.
        const bool isReordered = isAmong(function_, "norm huber_loss unique std var Adam AdamW cross_entropy nll_loss");
        const auto& slots = reversed_.slots;
        auto next = slots.begin();
        for (const Argument& argument : arguments) {
            const auto slot = argument.keyword.empty() ? next
                                                       : std::ranges::find(slots, argument.keyword,
                                                                           [](const auto& each) { return each.first; });
            if (slot == slots.end()) {
                return false;
            }
            const NameParameter& parameter = parameters_[slot->second];
            if ((argument.keyword.empty() && isReordered && (!parameter.defaultText.empty() || parameter.isKeyword)) ||
                (!given_[slot->second].empty() && !(parameter.isParams && argument.keyword.empty()))) {
                return false;
            }
            given_[slot->second].push_back(&argument);
            next += argument.keyword.empty() && !parameter.isParams ? 1 : 0;
        }
        return true;
    }

    void add(const NameParameter& parameter, const std::string& code, const std::string& comment = {}) {
        fit_.codes.push_back(mustName_ ? identifier(parameter.name) + ": " + code : code);
        fit_.comments.push_back(comment);
    }

    bool pass(std::size_t index) {
        const NameParameter& parameter = parameters_[index];
        const std::vector<const Argument*>& given = given_[index];
        if (given.empty()) {
            if (const std::string usual = unspokenArgument(*reversed_.row, parameter); !usual.empty()) {
                add(parameter, usual);
                ++fit_.cost;
                return true;
            }
            mustName_ = true;
            return parameter.isParams || (!parameter.defaultText.empty() && !parameter.passesDefault);
        }
        const std::string strictType = strictTypeOf(*reversed_.row, parameter);
        const ValueType wanted = ValueType::parsed(strictType.empty() ? parameter.type : strictType);
        if (parameter.isParams && strictType.empty() && !mustName_ &&
            spread(given, wanted.items[0], index + 1 == parameters_.size())) {
            return true;
        }
        std::vector<Phrase> loose;
        for (const Argument* argument : given) {
            loose.push_back(argument->value);
        }
        const Phrase value = given.size() > 1 ? displayOf(loose, false, false) : loose[0];
        const bool isLeftOpen = value.type.name == "null" && parameter.type.ends_with('?');
        const auto code = isLeftOpen ? value.code : converted(value, wanted, fit_.cost);
        const std::string& keyword = given[0]->keyword;
        mustName_ = mustName_ || (!keyword.empty() && (keyword == parameter.name || !parameter.defaultText.empty()));
        add(parameter, code.value_or(""), given[0]->comment);
        return code.has_value();
    }

    // TorchSharp takes up to four sizes one by one, and any number where they come last.
    bool spread(const std::vector<const Argument*>& given, const ValueType& item, bool isLast) {
        Arguments loose;
        if (given.size() == 1 && given[0]->value.isDisplay) {
            for (const Phrase& each : given[0]->value.items) {
                loose.push_back({"", each});
            }
        } else {
            for (const Argument* argument : given) {
                loose.push_back(*argument);
            }
        }
        constexpr std::size_t mostLooseSizes = 4;
        if (loose.empty() || (!isLast && loose.size() > mostLooseSizes) ||
            !std::ranges::all_of(loose,
                                 [&](const Argument& each) { return converted(each.value, item).has_value(); })) {
            return false;
        }
        for (const Argument& each : loose) {
            add({}, converted(each.value, item, fit_.cost).value_or(""), each.comment);
        }
        return true;
    }

    const ReversedRow& reversed_;
    const std::vector<NameParameter>& parameters_;
    const std::string function_;
    std::vector<std::vector<const Argument*>> given_;
    bool mustName_ = false;
    Fit fit_;
};

std::string laidOut(const std::string& head, const Fit& fit, const CallLayout& layout) {
    if (!layout.isOneToALine) {
        constexpr std::size_t fewLetters = 16;
        const std::string inside = joined(fit.codes, ", ");
        const bool spansLines = inside.find('\n') != std::string::npos;
        if (fit.codes.size() < 2 || inside.size() < fewLetters ||
            (!spansLines && head.size() + inside.size() < layout.width)) {
            return head + "(" + inside + ")";
        }
        return listed(head + "(", !spansLines && inside.size() < layout.width + 6 ? std::vector{inside} : fit.codes,
                      ")", true);
    }
    std::string lines = layout.openingComment;
    for (std::size_t index = 0; index < fit.codes.size(); ++index) {
        lines += "\n" + fit.codes[index] + (index + 1 < fit.codes.size() ? "," : "") + fit.comments[index];
    }
    return head + "(" + indentedFurther(lines) + "\n)";
}

std::string staticNameOf(const NameRow& row) {
    return row.owner.substr(row.owner.starts_with("torch.nn") ? 6 : 0) + "." + identifier(row.name);
}

std::optional<Phrase> bestCall(const std::string& key, const Phrase* receiver, const Arguments& arguments,
                               const CallLayout& layout) {
    const std::string function = key.substr(key.rfind('.') + 1);
    std::optional<Fit> best;
    const NameRow* chosen = nullptr;
    for (auto [entry, end] = reversedTable().equal_range(key); entry != end; ++entry) {
        const ReversedRow& reversed = entry->second;
        if (!reversed.isCall || !reversed.row->typeParameters.empty() ||
            (receiver && !receiver->type.derivesFrom(reversed.row->owner))) {
            continue;
        }
        if (auto fit = Fitter(reversed, function).fit(arguments); fit && (!best || fit->cost < best->cost)) {
            best = std::move(fit);
            chosen = reversed.row;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    const std::string head = receiver ? receiver->then("." + identifier(chosen->name), {}).code : staticNameOf(*chosen);
    const bool givesReceiver = receiver && (chosen->result == "self" || chosen->result == "chain");
    Phrase call{chosen->isCall ? laidOut(head, *best, layout) : head,
                givesReceiver ? receiver->type : ValueType::parsed(chosen->result)};
    Arguments all = arguments;
    if (receiver) {
        all.insert(all.begin(), {"", *receiver});
    }
    addTensorFacts(call.type, function, all);
    call.type.isNatural = isAmong(function, "numel dim size element_size");
    return call;
}

const NameRow* bestName(const std::string& key, const Phrase* receiver) {
    const NameRow* chosen = nullptr;
    for (auto [entry, end] = reversedTable().equal_range(key); entry != end; ++entry) {
        const NameRow& row = *entry->second.row;
        if (!entry->second.isCall && !row.isCall && (!receiver || receiver->type.derivesFrom(row.owner)) &&
            (!chosen || key.ends_with("." + row.name))) {
            chosen = &row;
        }
    }
    return chosen;
}

} // namespace

std::optional<Phrase> functionInTable(const std::string& dotted, const Arguments& arguments, const CallLayout& layout) {
    return bestCall(dotted, nullptr, arguments, layout);
}

std::optional<Phrase> methodInTable(const Phrase& receiver, const std::string& name, const Arguments& arguments,
                                    const CallLayout& layout) {
    return bestCall("." + name, &receiver, arguments, layout);
}

std::optional<Phrase> constantInTable(const std::string& dotted) {
    const NameRow* row = bestName(dotted, nullptr);
    return row ? std::optional(Phrase{staticNameOf(*row), ValueType::parsed(row->result)}) : std::nullopt;
}

std::optional<Phrase> propertyInTable(const Phrase& receiver, const std::string& name) {
    const NameRow* row = bestName("." + name, &receiver);
    return row ? std::optional(receiver.then("." + row->name, ValueType::parsed(row->result))) : std::nullopt;
}

std::string graphOperationFor(const std::string& dotted) {
    for (const auto& [name, row] : nameTable().at("TFGraph").rows) {
        if (row.python.find(dotted + "(") != std::string::npos || row.python.find(dotted + ",") != std::string::npos) {
            return name;
        }
    }
    return {};
}

} // namespace td::csharp::writing
