#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

// Python's own functions, and the few of NumPy and pyplot that have a counterpart.
namespace td::csharp::writing {
namespace {

ValueType naturalType(const char* name) {
    ValueType type{name};
    type.isNatural = true;
    return type;
}

std::optional<Phrase> lengthOf(const Phrase& given) {
    const ValueType& type = given.type;
    return type.isTensor()                                          ? given.then(".shape[0]", naturalType("long"))
           : type.name == ValueType::array || type.name == "string" ? given.then(".Length", naturalType("int"))
           : type.name == ValueType::list                           ? given.then(".Count", naturalType("int"))
           : type.name == ValueType::sequence ? std::optional(given.then(".Count()", naturalType("int")))
                                              : std::nullopt;
}

Phrase castTo(const std::string& type, const Phrase& given) {
    return {"(" + type + ")" + given.within(Grip::Sign), {type}, Grip::Sign};
}

} // namespace

Phrase Writer::callBuiltin(const std::string& name, const script::CallExpression& node) {
    if (name == "print") {
        return print(node);
    }
    if (name == "max" && node.keywords.size() == 1) {
        return commonest(node);
    }
    node.keywords.empty() && !node.arguments.empty() &&
            script::isAmong(name, "len list abs next sum min max round int float str ord chr complex")
        ? void()
        : refuse(Text::verbatim(name + "(…)"));
    const Arguments arguments = argumentsOf(node);
    const Phrase& first = arguments[0].value;
    const auto isNumber = [](const Argument& argument) { return argument.value.type.isNumber(); };
    std::optional<Phrase> found;
    if (arguments.size() == 1 && !first.code.empty()) {
        found = name == "len" ? lengthOf(first) : convert(name, first);
        if (found && name == "len") {
            found->most = 0x1p30; // of what fits in memory
        }
    } else if (name == "complex" && arguments.size() == 2 && first.number && arguments[1].value.number) {
        found = {.type = {"complex"}, .number = first.number, .imaginary = arguments[1].value.number};
    } else if ((name == "min" || name == "max") && std::ranges::all_of(arguments, isNumber)) {
        found = first;
        double most = largestOf(first);
        for (const Argument& next : std::span(arguments).subspan(1)) {
            ValueType type = commonType(found->type, next.value.type).value_or(first.type);
            type.isNatural = type.isNatural || (name == "max" && type.isWhole() && found->type.isNatural);
            found = {fmt::format("Math.{}({}, {})", name == "min" ? "Min" : "Max", found->code, next.value.code), type};
            found->most = most = std::max(most, largestOf(next.value));
        }
    }
    found ? void() : refuseCode(node);
    return *found;
}

std::optional<Phrase> Writer::convert(const std::string& name, const Phrase& given) {
    const ValueType& type = given.type;
    if (type.isTensor()) {
        return name == "abs" && !type.isNumPy ? methodInTable(given, "abs", {})
               : name == "float"              ? given.then(".ToDouble()", {"double"})
               : name == "int"                ? given.then(".ToInt64()", {"long"})
               : name == "chr"                ? std::optional(castTo("char", given.then(".ToInt32()", {})))
                                              : std::nullopt;
    }
    if (type.isNumber()) {
        return name == "abs"     ? Phrase{"Math.Abs(" + given.code + ")", type}
               : name == "float" ? castTo("double", given)
               : name == "int"   ? (type.isWhole() ? given : castTo("long", given))
               : name == "round" ? castTo("long", {"Math.Round(" + castTo("double", given).code + ")", {}})
               : name == "chr"   ? castTo("char", given)
               : name == "str"   ? std::optional(given.then(".ToString()", {"string"}))
                                 : std::nullopt;
    }
    if (type.isCollection()) {
        const bool addsUp = type.items[0].isNumber() && script::isAmong(name, "sum min max");
        return name == "list"
                   ? (type.name == ValueType::sequence || (!given.isDisplay && !given.code.ends_with(".shape"))
                          ? given.then(".ToArray()", ValueType::arrayOf(type.items[0]))
                          : given)
               : name == "next" ? given.then(".First()", type.items[0])
               : addsUp         ? std::optional(given.then(name == "sum"   ? ".Sum()"
                                                           : name == "min" ? ".Min()"
                                                                           : ".Max()",
                                                           type.items[0]))
                                : std::nullopt;
    }
    if (const auto number = name == "float" && given.text ? script::parseFloat(*given.text) : std::nullopt) {
        return realNumber(*number);
    }
    if (type.name == "string" && (name == "float" || name == "int")) {
        const std::string parsed = name == "float" ? "double" : "long";
        return Phrase{parsed + ".Parse(" + given.code + ")", {parsed}};
    }
    return type.name == "char" && name == "ord" ? std::optional(castTo("long", given)) : std::nullopt;
}

// max(votes, key=votes.count). Of equals, both languages take the first.
Phrase Writer::commonest(const script::CallExpression& node) {
    const auto* votes = nodeAs<Variable>(node.arguments[0]);
    if (!votes || script::textOf(program_, node.arguments.back()->span) != votes->name.text() + ".count") {
        refuseCode(node);
    }
    const Phrase items = sequenceOf(*votes);
    return items.then(
        fmt::format(".MaxBy({0} => {1}.Count({2} => {2} == {0}))", unusedName("one"), items.code, unusedName("other")),
        items.type.items[0]);
}

std::optional<Phrase> Writer::callNumPy(const std::string& name, const Arguments& arguments) const {
    const auto isNamed = [](const Argument& argument) { return !argument.keyword.empty(); };
    if (options_.isWholeProgram && name.starts_with("random.")) {
        return drawAsNumPy(name.substr(7), arguments);
    }
    if (std::ranges::any_of(arguments, isNamed)) {
        return std::nullopt;
    }
    std::optional<Phrase> array;
    if (name == "load" && arguments.size() == 1 && arguments[0].value.type.name == "string") {
        const std::string& path = arguments[0].value.code;
        const bool isOfDigits = path.starts_with("\"mnist/") || path.starts_with("$\"mnist/");
        const int rank = path.ends_with("labels.npy\"") ? 1 : path.ends_with("images.npy\"") ? 3 : -1;
        array = {"Npy.Load(" + path + ")", isOfDigits ? ValueType::tensor("uint8", rank) : ValueType::tensor()};
    } else if (options_.drawsMayDiffer && name == "random.rand") {
        if (arguments.empty()) {
            return Phrase{"Random.Shared.NextDouble()", {"double"}};
        }
    } else if (options_.drawsMayDiffer && name == "random.randint" && !arguments.empty()) {
        if (arguments.size() < 3) {
            const std::string low = arguments.size() == 2 ? as(arguments[0].value, {"int"}) + ", " : "";
            return Phrase{"Random.Shared.Next(" + low + as(arguments.back().value, {"int"}) + ")", naturalType("int")};
        }
        array = functionInTable("torch.randint", arguments);
        array ? void(array->type.rank = 1) : void();
    }
    if (array) {
        array->type.isNumPy = array->isFresh = true;
    }
    return array;
}

// By NumPyRandom.cs, which draws the same numbers. Only a whole program may, since no draw must be left out.
std::optional<Phrase> Writer::drawAsNumPy(const std::string& name, const Arguments& arguments,
                                          const Phrase* generator) const {
    const Phrase* first = argumentOf(arguments, "", 0);
    const Phrase* size = argumentOf(arguments, "size");
    const bool takesNumber = first && first->type.isWhole() && arguments.size() == (size ? 2U : 1U);
    const auto drawn = [&](const std::string& call, const char* dtype, int rank) {
        Phrase array{(generator ? generator->code : "NumPyRandom") + call, ValueType::tensor(dtype, rank)};
        array.type.isNumPy = array.isFresh = true;
        return array;
    };
    if (generator && name == "normal" && size && size->isDisplay && arguments.size() == 1) {
        std::vector<std::string> sizes;
        for (const Phrase& each : size->items) {
            sizes.push_back(as(each, {"long"}));
        }
        return drawn(listed(".Normal(", sizes, ")", false), "float64", static_cast<int>(sizes.size()));
    }
    if (!generator && name == "randint" && takesNumber && size && size->type.isWhole()) {
        return drawn(listed(".Integers(", {first->code, size->code}, ")", false), "int64", 1);
    }
    if (!takesNumber || size) {
        return std::nullopt;
    }
    const std::string given = "(" + first->code + ")";
    return name == "permutation"                 ? drawn(".Permutation" + given, "int64", 1)
           : generator && name == "random"       ? drawn(".Uniform" + given, "float64", 1)
           : !generator && name == "default_rng" ? Phrase{"new NumPyGenerator" + given, {"NumPyGenerator"}}
           : !generator && name == "seed"        ? std::optional(Phrase{"NumPyRandom.Seed" + given, {"void"}})
                                                 : std::nullopt;
}

std::optional<Phrase> Writer::callPyplot(const std::string& name, const Arguments& arguments) {
    const auto isVector = [](const Argument& argument) {
        return argument.keyword.empty() && argument.value.type.isTensor() && argument.value.type.rank == 1;
    };
    const Phrase* only = arguments.size() == 1 ? argumentOf(arguments, "", 0) : nullptr;
    std::string member;
    if ((name == "scatter" || name == "plot") && arguments.size() == 2 && std::ranges::all_of(arguments, isVector)) {
        member = listed(name == "plot" ? "Add.ScatterLine(" : "Add.ScatterPoints(",
                        {listOf(arguments[0].value).code, listOf(arguments[1].value).code}, ")", true);
    } else if (name == "plot" && only && isVector(arguments[0])) {
        member = "Add.Signal(" + listOf(*only).code + ")";
    } else if (script::isAmong(name, "xlabel ylabel title") && only && only->type.name == "string") {
        member = (name == "title" ? "Title(" : name == "xlabel" ? "XLabel(" : "YLabel(") + only->code + ")";
    } else if (name == "show" && arguments.empty() && !plot_.empty()) {
        return Phrase{std::exchange(plot_, {}) + ".Show(600, 400)", {"void"}};
    }
    if (member.empty() || frames_.size() > 1 || (plot_.empty() && frame().blocks.size() > 1)) {
        return std::nullopt;
    }
    if (plot_.empty()) {
        plot_ = unusedName("plot");
        frame().names[plot_].value = {plot_, {"Plot"}};
        line("var " + plot_ + " = new ScottPlot.Plot();");
    }
    return Phrase{plot_ + "." + member, {"void"}};
}

} // namespace td::csharp::writing
