#include "engine/script/binding/Native.h"
#include "engine/script/binding/Signature.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>
#include <cstring>

namespace td::script {
namespace {

// Nullopt if one of them is no integer.
std::optional<std::vector<std::int64_t>> integersAmong(ValueSpan items) {
    std::vector<std::int64_t> integers;
    integers.reserve(items.size());
    for (const Value& item : items) {
        const Value integer = tryConvert(item, Conversion::Index);
        if (integer.isAbsent()) {
            return std::nullopt;
        }
        integers.push_back(integer.asInt());
    }
    return integers;
}

std::optional<std::vector<std::int64_t>> integersIn(const Value& value) {
    if (const auto* tuple = value.as<Tuple>()) {
        return integersAmong(tuple->items());
    }
    return value.as<List>() || value.as<Range>() ? integersAmong(collect(value)) : integersAmong({&value, 1});
}

// "float", or "a list that holds float"
std::string describeMisfit(const Value& value) {
    if (const Values* items = sequenceItems(value)) {
        const auto odd = std::ranges::find_if_not(*items, &Value::isIntegral);
        if (odd != items->end()) {
            return fmt::format("{} of {}", typeName(value), typeName(*odd));
        }
    }
    return typeName(value);
}

// Errors are made apart from the functions that every call passes through, whose frames then stay small.
[[noreturn, gnu::noinline]] void refuseArgument(const Call& c, Call::Key key, const Type& wanted) {
    throw c.wrongType(key, Text::verbatim(wanted.name()));
}

[[noreturn, gnu::noinline]] void refuseCount(const std::string& function, const Signature& signature,
                                             std::size_t count) {
    throw tooManyArguments(function, signature.positionalCount, count)
        .withHint(Text("It is called as {}({}).", function, signature.shown));
}

} // namespace

Call::Call(const NativeFunction& function, const Arguments& arguments)
    : function_(function), signature_(function.signature()), arguments_(arguments) {
    std::size_t count = arguments.positionalCount();
    if (count > signature_.positionalCount) {
        if (!signature_.takesRest) {
            refuseCount(functionName(), signature_, count);
        }
        count = signature_.positionalCount;
        rest_ = arguments.positional().subspan(count);
    }
    for (std::size_t position = 0; position < count; ++position) {
        slots_[position] = &arguments.values[position];
        given_ |= 1U << position;
    }
    if (!arguments.keywords.empty()) {
        bindKeywords();
    }
    if (count < signature_.parameters.size()) {
        bindDefaults();
    }
    if ((given_ & signature_.unsupported) != 0) {
        refuseUnsupported();
    }
}

void Call::bindKeywords() {
    for (std::size_t i = 0; i < arguments_.keywords.size(); ++i) {
        const Name keyword = arguments_.keywords[i];
        const int position = signature_.positionOfKeyword(keyword);
        if (position < 0) {
            if (!signature_.takesExtraKeywords) {
                Error error = unknownKeyword(functionName(), keyword.text(), signature_.keywordNames());
                if (declares(keyword.text().c_str())) {
                    error.hint = Text("Give this value without {}= before it.", keyword.text());
                } else if (error.hint.empty()) {
                    error.hint = Text("It is called as {}({}).", functionName(), signature_.shown);
                }
                throw error;
            }
        } else if (given(position)) {
            throw repeatedArgument(functionName(), keyword.text());
        } else {
            slots_[position] = &arguments_.keywordValues()[i];
            given_ |= 1U << position;
        }
    }
}

void Call::bindDefaults() {
    for (std::size_t position = 0; position < signature_.parameters.size(); ++position) {
        if (!given(position)) {
            const Signature::Parameter& parameter = signature_.parameters[position];
            if (parameter.defaultValue.isAbsent()) {
                throw missingArgument(functionName(), parameter.name)
                    .withHint(Text("It is called as {}({}).", functionName(), signature_.shown));
            }
            slots_[position] = &parameter.defaultValue;
        }
    }
}

void Call::refuseUnsupported() const {
    for (std::size_t position = 0; position < signature_.parameters.size(); ++position) {
        const Signature::Parameter& parameter = signature_.parameters[position];
        const Value& value = *slots_[position];
        if (!signature_.isUnsupported(position) || value.is(parameter.defaultValue)) {
            continue;
        }
        const bool comparable = value.isNumber() || value.as<Str>() || value.as<Tuple>();
        if (comparable ? !equal(value, parameter.defaultValue) : repr(value) != parameter.defaultText) {
            throw Error("NotImplementedError", Text("the argument {} of {}() is not supported in TensorDesk.",
                                                    parameter.name, functionName()));
        }
    }
}

bool Call::declares(const char* name) const {
    return std::ranges::find(signature_.parameters, name, &Signature::Parameter::name) != signature_.parameters.end();
}

std::size_t Call::positionOf(const char* name) const {
    for (std::size_t position = 0; position < signature_.parameters.size(); ++position) {
        const char* candidate = signature_.parameters[position].name.c_str();
        if (*candidate == *name && std::strcmp(candidate, name) == 0) {
            return position;
        }
    }
    throw Error("SystemError", Text("{}() reads a parameter {} that its signature lacks.", functionName(), name));
}

std::int64_t Call::integer(Key key) const {
    const Value& given = (*this)[key];
    if (given.isIntegral()) {
        return given.asInt();
    }
    const Value integer = tryConvert(given, Conversion::Index);
    if (integer.isAbsent()) {
        throw wrongType(key, "an integer");
    }
    return integer.asInt();
}

double Call::real(Key key) const {
    const Value& given = (*this)[key];
    if (given.isNumber()) {
        return given.asDouble();
    }
    const Value real = tryConvert(given, Conversion::Float);
    if (real.isAbsent()) {
        throw wrongType(key, "a number");
    }
    return real.asDouble();
}

bool Call::boolean(Key key) const {
    const Value& value = (*this)[key];
    if (!value.isIntegral() && !value.isNone()) {
        throw wrongType(key, "True or False");
    }
    return !value.isNone() && value.asBool();
}

const std::string& Call::text(Key key) const {
    return object<Str>(key).text();
}

std::string Call::path(Key key) const {
    const Value& given = (*this)[key];
    const Value text = given.as<Str>() ? given : callSpecial(given, "__fspath__"_name);
    if (!text.as<Str>()) {
        throw wrongType(key, "a path");
    }
    return text.as<Str>()->text();
}

std::optional<std::int64_t> Call::optionalInteger(Key key) const {
    return has(key) ? std::optional(integer(key)) : std::nullopt;
}

std::optional<double> Call::optionalReal(Key key) const {
    return has(key) ? std::optional(real(key)) : std::nullopt;
}

std::vector<std::int64_t> Call::integers(Key key) const {
    auto integers = integersIn((*this)[key]);
    if (!integers) {
        throw typeError(Text("{}(): {} must be an integer or a tuple of integers, not {}.", functionName(),
                             signature_.parameters[positionOf(key)].name, describeMisfit((*this)[key])));
    }
    return std::move(*integers);
}

std::size_t Call::choice(Key key, std::initializer_list<std::string_view> choices) const {
    const auto found = std::ranges::find(choices, text(key));
    if (found == choices.end()) {
        std::string listed;
        for (const std::string_view choice : choices) {
            listed += (listed.empty() ? "" : ", ") + quoteText(choice);
        }
        throw valueError(Text("{}(): {} must be one of {}, not {}.", functionName(),
                              signature_.parameters[positionOf(key)].name, listed, quoteText(text(key))));
    }
    return found - choices.begin();
}

Object& Call::objectOfType(Key key, const Type& type) const {
    Object* object = (*this)[key].object();
    if (!object || !object->isA(type)) [[unlikely]] {
        refuseArgument(*this, key, type);
    }
    return *object;
}

std::vector<Call::Keyword> Call::extraKeywords() const {
    std::vector<Keyword> extra;
    for (std::size_t i = 0; i < arguments_.keywords.size(); ++i) {
        if (signature_.positionOfKeyword(arguments_.keywords[i]) < 0) {
            extra.push_back({arguments_.keywords[i], arguments_.keywordValues()[i]});
        }
    }
    return extra;
}

Error Call::wrongType(Key key, const Text& expected) const {
    return typeError(Text("{}(): {} must be {}, not {}.", functionName(), signature_.parameters[positionOf(key)].name,
                          expected, typeName((*this)[key])));
}

const std::string& Call::functionName() const {
    return function_.name();
}

Interpreter& Call::interpreter() const {
    return Interpreter::current();
}

} // namespace td::script
