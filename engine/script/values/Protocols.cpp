#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/NumberText.h"

namespace td::script {
namespace {

// The text that a script's __repr__, __str__ or __format__ gives, if it has one.
std::optional<std::string> specialText(const Value& value, Name name, std::initializer_list<Value> arguments) {
    const Value result = callSpecial(value, name, arguments);
    if (result.isAbsent()) {
        return std::nullopt;
    }
    if (!result.as<Str>()) {
        throw typeError(Text("{} must return {}, not {}.", name.text(), "str", typeName(result)));
    }
    return result.as<Str>()->text();
}

std::optional<std::int64_t> specialLength(const Value& value) {
    const Value result = callSpecial(value, "__len__"_name);
    if (result.isAbsent()) {
        return std::nullopt;
    }
    const std::int64_t count = toIndex(result);
    if (count < 0) {
        throw valueError("__len__ must not return a negative number.");
    }
    return count;
}

std::optional<std::size_t> objectHash(const Value& value) {
    if (isScripted(value)) {
        const Member* special = findOverride(value, "__hash__"_name);
        if (special && !special->value.isNone()) {
            const std::int64_t given = toIndex(callMember(*special, value, {}));
            return given == -1 ? -2 : given;
        }
        if (special || findOverride(value, "__eq__"_name)) {
            return std::nullopt;
        }
    }
    return value.object()->hash();
}

[[noreturn, gnu::noinline]] void refuseCall(const Value& function, const Arguments& arguments) {
    throw typeError(Text("'{}' object is not callable.", typeName(function)))
        .withHint(arguments.values.empty() ? Text("Leave out the parentheses to use the value itself.")
                  : function.as<List>() || function.as<Tuple>() || function.as<Dict>()
                      ? Text("Use square brackets to pick an item.")
                      : Text());
}

[[noreturn, gnu::noinline]] void refuseHash(const Value& value) {
    throw typeError(Text("unhashable type: '{}'.", typeName(value)))
        .withHint("The keys of a dict and the items of a set must be unchangeable, as a tuple is.");
}

[[noreturn, gnu::noinline]] void refuseSubscript(const Value& target) {
    throw typeError(Text("'{}' object is not subscriptable.", typeName(target)))
        .withHint(isCallable(target) ? "To call it, use parentheses instead of square brackets." : Text());
}

} // namespace

const std::string& typeName(const Value& value) {
    return value.type().name();
}

bool isInstance(const Value& value, const Type& type) {
    return value.type().derivesFrom(type);
}

bool isCallable(const Value& value) {
    return value.isObject() &&
           (value.object()->isCallable() || (isScripted(value) && findOverride(value, "__call__"_name)));
}

Value call(const Value& function, const Arguments& arguments) {
    requireStack();
    const Member* override = isScripted(function) ? findOverride(function, "__call__"_name) : nullptr;
    Value result = override              ? callMember(*override, function, arguments)
                   : function.isObject() ? function.object()->call(arguments)
                                         : Value::absent();
    if (result.isAbsent()) [[unlikely]] {
        refuseCall(function, arguments);
    }
    return result;
}

Value call(const Value& function, std::initializer_list<Value> positional) {
    return call(function, Arguments{{positional.begin(), positional.size()}});
}

Value getItem(const Value& target, const Value& key) {
    const Member* override = isScripted(target) ? findOverride(target, "__getitem__"_name) : nullptr;
    Value item = override            ? callMember(*override, target, {{&key, 1}})
                 : target.isObject() ? target.object()->getItem(key)
                                     : Value::absent();
    if (item.isAbsent()) [[unlikely]] {
        refuseSubscript(target);
    }
    return item;
}

void setItem(const Value& target, const Value& key, const Value& value) {
    if (isScripted(target) && !callSpecial(target, "__setitem__"_name, {key, value}).isAbsent()) {
        return;
    }
    if (!target.isObject() || !target.object()->setItem(key, value)) {
        throw typeError(Text("'{}' object does not support item assignment.", typeName(target)));
    }
}

void deleteItem(const Value& target, const Value& key) {
    if (callSpecial(target, "__delitem__"_name, {key}).isAbsent() &&
        !(target.isObject() && target.object()->deleteItem(key))) {
        throw typeError(Text("'{}' object does not support item deletion.", typeName(target)));
    }
}

std::int64_t length(const Value& value) {
    std::optional<std::int64_t> count = isScripted(value) ? specialLength(value) : std::nullopt;
    if (!count && value.isObject()) {
        count = value.object()->length();
    }
    if (!count) {
        throw typeError(Text("object of type '{}' has no len().", typeName(value)));
    }
    return *count;
}

bool contains(const Value& container, const Value& item) {
    if (const Member* override = isScripted(container) ? findOverride(container, "__contains__"_name) : nullptr) {
        return truth(callMember(*override, container, {{&item, 1}}));
    }
    const std::optional<bool> found = container.isObject() ? container.object()->contains(item) : std::nullopt;
    if (!found) {
        throw typeError(Text("'{}' object is not iterable.", typeName(container)));
    }
    return *found;
}

bool truth(const Value& value) {
    if (!value.isObject()) {
        return value.isNumber() && value.asDouble() != 0;
    }
    if (isScripted(value)) {
        if (const Value result = callSpecial(value, "__bool__"_name); !result.isAbsent()) {
            if (!result.isBool()) {
                throw typeError(Text("{} must return {}, not {}.", "__bool__", "bool", typeName(result)));
            }
            return result.asBool();
        }
        if (const auto count = specialLength(value)) {
            return *count != 0;
        }
    }
    return value.object()->truth();
}

std::string repr(const Value& value) {
    if (value.isObject()) {
        requireStack();
        auto special = specialText(value, "__repr__"_name, {});
        return special ? std::move(*special) : value.object()->repr();
    }
    if (value.isFloat()) {
        return floatRepr(value.asDouble());
    }
    if (value.isBool()) {
        return value.asBool() ? "True" : "False";
    }
    return value.isInt() ? std::to_string(value.asInt()) : "None";
}

std::string str(const Value& value) {
    if (!value.isObject()) {
        return repr(value);
    }
    requireStack();
    auto special = specialText(value, "__str__"_name, {});
    return special ? std::move(*special) : value.object()->str();
}

std::string format(const Value& value, std::string_view spec) {
    std::optional<std::string> text;
    if (value.isObject()) {
        text = isScripted(value) ? specialText(value, "__format__"_name, {spec}) : std::nullopt;
        if (!text) {
            text = value.object()->format(spec);
        }
    } else if (spec.empty()) {
        text = repr(value);
    } else if (value.isNumber()) {
        const FormatSpec parsed(spec);
        text = value.isFloat() ? parsed.applyToFloat(value.asDouble()) : parsed.applyToInteger(value.asInt());
    }
    if (!text) {
        throw typeError(Text("a '{}' cannot be formatted with '{}'.", typeName(value), spec));
    }
    return std::move(*text);
}

std::size_t hash(const Value& value) {
    constexpr std::size_t hashOfNone = 0xFCA86420;
    if (!value.isObject()) {
        return value.isNone() ? hashOfNone : value.isFloat() ? floatHash(value.asDouble()) : integerHash(value.asInt());
    }
    const std::optional<std::size_t> result = objectHash(value);
    if (!result) {
        refuseHash(value);
    }
    return *result;
}

Value tryConvert(const Value& value, Conversion conversion) {
    if (!value.isObject()) {
        return convertNumber(value, conversion);
    }
    constexpr std::array names{"__index__", "__int__", "__float__", "__complex__"};
    const char* name = names[static_cast<std::size_t>(conversion)];
    Value result = isScripted(value) ? callSpecial(value, name) : Value::absent();
    if (result.isAbsent()) {
        result = value.object()->convert(conversion);
    }
    if (result.isAbsent()) {
        return conversion != Conversion::Index && isScripted(value)
                   ? convertNumber(tryConvert(value, Conversion::Index), conversion)
                   : result;
    }
    Value number =
        conversion == Conversion::Complex && result.as<Complex>() ? result : convertNumber(result, conversion);
    if (number.isAbsent()) {
        throw typeError(Text("{} must return {}, not {}.", name, "a number", typeName(result)));
    }
    return number;
}

std::int64_t toIndex(const Value& value) {
    if (value.isIntegral()) {
        return value.asInt();
    }
    const Value index = tryConvert(value, Conversion::Index);
    if (index.isAbsent()) {
        throw typeError(Text("'{}' object cannot be interpreted as an integer.", typeName(value)))
            .withHint(value.isFloat() ? "Use // to divide whole numbers, or convert with int()." : Text());
    }
    return index.asInt();
}

double toDouble(const Value& value) {
    if (value.isNumber()) {
        return value.asDouble();
    }
    const Value real = tryConvert(value, Conversion::Float);
    if (real.isAbsent()) {
        throw typeError(Text("a real number is needed, not '{}'.", typeName(value)));
    }
    return real.asDouble();
}

} // namespace td::script
