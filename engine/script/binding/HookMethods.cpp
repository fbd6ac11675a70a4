#include "engine/script/binding/Native.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/DictParts.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/text/Spelling.h"

// Object's hooks as __special__ methods, for `x.__len__()` and `super().__call__(x)`. They bypass a script's overrides.
namespace td::script {
namespace {

Error lacksHook(const Call& c) {
    return typeError(Text("'{}' objects do not support {}.", typeName(c[0]), c.functionName()));
}

Object& hookOwner(const Call& c) {
    if (!c[0].isObject()) {
        throw lacksHook(c);
    }
    return *c[0].object();
}

Value hookResult(const Call& c, Value result) {
    if (result.isAbsent()) {
        throw lacksHook(c);
    }
    return result;
}

template <class T>
Value hookResult(const Call& c, const std::optional<T>& result) {
    return hookResult(c, result ? Value(*result) : Value::absent());
}

Value binaryHook(const Call& c, BinaryOperator operation, bool reflected) {
    Value result = c[0].isObject() ? c[0].object()->binary(operation, c[1], reflected)
                                   : numberBinary(operation, c[reflected ? 1 : 0], c[reflected ? 0 : 1]);
    if (result.isAbsent() && operation == BinaryOperator::Equal && c[0].is(c[1])) {
        return true;
    }
    return result.isAbsent() ? notImplemented() : result;
}

void defineOperatorHooks(TypeBuilder& type) {
    for (int code = 0; code <= static_cast<int>(BinaryOperator::GreaterEqual); ++code) {
        const auto operation = static_cast<BinaryOperator>(code);
        type.method(specialName(operation, SpecialForm::Plain).text(), "self, other, /",
                    [operation](Call& c) { return binaryHook(c, operation, false); });
        if (!isComparison(operation)) {
            type.method(specialName(operation, SpecialForm::Reflected).text(), "self, other, /",
                        [operation](Call& c) { return binaryHook(c, operation, true); });
        }
    }
}

void defineContainerHooks(TypeBuilder& type) {
    type.method("__len__", "self", [](Call& c) -> Value { return hookResult(c, hookOwner(c).length()); });
    type.method("__getitem__", "self, key, /",
                [](Call& c) -> Value { return hookResult(c, hookOwner(c).getItem(c[1])); });
    type.method("__setitem__", "self, key, value, /", [](Call& c) -> Value {
        return hookResult(c, hookOwner(c).setItem(c[1], c[2]) ? Value() : Value::absent());
    });
    type.method("__delitem__", "self, key, /", [](Call& c) -> Value {
        return hookResult(c, hookOwner(c).deleteItem(c[1]) ? Value() : Value::absent());
    });
    type.method("__contains__", "self, item, /",
                [](Call& c) -> Value { return hookResult(c, hookOwner(c).contains(c[1])); });
    type.method("__iter__", "self", [](Call& c) -> Value {
        const Ref<Iterator> iterator = hookOwner(c).iterate();
        return hookResult(c, iterator ? Value(iterator) : Value::absent());
    });
}

void defineHookMethods(TypeBuilder& type) {
    defineOperatorHooks(type);
    defineContainerHooks(type);
    type.method("__repr__", "self",
                [](Call& c) -> Value { return c[0].isObject() ? hookOwner(c).repr() : repr(c[0]); });
    type.method("__str__", "self", [](Call& c) -> Value { return c[0].isObject() ? hookOwner(c).str() : str(c[0]); });
    type.method("__hash__", "self", [](Call& c) -> Value { return hookResult(c, hookOwner(c).hash()); });
    type.method("__setattr__", "self, name, value, /", [](Call& c) -> Value {
        storeAttribute(c[0], c.text(1), c[2]);
        return {};
    });
    type.method("__delattr__", "self, name, /", [](Call& c) -> Value {
        removeAttribute(c[0], c.text(1));
        return {};
    });
    type.method("__call__", "self, /, *args, **kwargs", [](Call& c) -> Value {
        return hookResult(c, hookOwner(c).call({c.arguments().values.subspan(1), c.arguments().keywords}));
    });
    type.method("__enter__", "self", [](Call& c) -> Value { return hookResult(c, hookOwner(c).enter()); });
    type.method("__exit__", "self, *exception", [](Call& c) -> Value {
        hookOwner(c).exit();
        return {};
    });
}

const Type hookMethods{"object", defineHookMethods, nullptr};

} // namespace

const Member* hookMethod(Name name) {
    return name.text().starts_with("__") ? hookMethods.findOwn(name) : nullptr;
}

bool hasHook(const Value& target, Name name) {
    if (isAmong(name.text(), "__repr__ __str__ __hash__ __setattr__ __delattr__ __eq__ __ne__")) {
        return true;
    }
    if (name == "__call__") {
        return isCallable(target);
    }
    const bool isUnindexed = target.as<Set>() || target.as<DictView>();
    const bool isFixed = target.as<Str>() || target.as<Bytes>() || target.as<Tuple>() || target.as<Range>();
    if (isAmong(name.text(), "__len__ __getitem__ __setitem__ __delitem__ __contains__ __iter__")) {
        if (name.text().ends_with("item__") && (isUnindexed || (isFixed && name != "__getitem__"))) {
            return false;
        }
        Object* object = target.object();
        return object && ((name == "__iter__" && target.as<Iterator>()) || object->operand() || object->length());
    }
    if (isAmong(name.text(), "__enter__ __exit__") &&
        (!target.isObject() || isUnindexed || isFixed || target.as<List>() || target.as<Dict>() ||
         target.as<NativeFunction>())) {
        return false;
    }
    return !isScripted(target) || target.type().base() != &Type::root;
}

} // namespace td::script
