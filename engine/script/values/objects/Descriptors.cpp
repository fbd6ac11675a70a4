#include "engine/script/values/objects/Descriptors.h"

#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>

namespace td::script {
namespace {

Value makeDescriptor(Member::Kind kind, const Value& function, const Value& setter = {}) {
    return makeRef<Descriptor>(Member{kind, function, setter});
}

void defineProperty(TypeBuilder& type) {
    type.constructor("fget=None, fset=None, !fdel=None, !doc=None",
                     [](Call& c) -> Value { return makeDescriptor(Member::Kind::Property, c[0], c[1]); });
    type.method("setter", "self, fset, /", [](Call& c) -> Value {
        return makeDescriptor(Member::Kind::Property, c.self<Descriptor>().member.value, c[1]);
    });
    type.property("fget", [](Call& c) { return c.self<Descriptor>().member.value; });
    type.property("fset", [](Call& c) { return c.self<Descriptor>().member.setter; });
    type.lacks("getter deleter fdel");
}

// In a class method the receiver is itself the class to follow. In a metaclass's method it is an object like any other.
bool isClassReceiver(const Value& receiver, const Value& after) {
    return Type::of(receiver) && Type::of(receiver)->derivesFrom(*Type::of(after));
}

const Type& classBehind(const Value& receiver, const Value& after) {
    return isClassReceiver(receiver, after) ? *Type::of(receiver) : receiver.type();
}

Value makeSuper(Call& c) {
    if (!c.given(1)) {
        throw Error("RuntimeError", "super() without arguments works only inside a method.");
    }
    if (!classBehind(c[1], c.object<Type>(0)).derivesFrom(c.object<Type>(0))) {
        throw typeError(
            Text("super({0}, ...) needs an instance of {0}, not of {1}.", c.object<Type>(0).name(), typeName(c[1])))
            .withHint("Write super() without arguments.");
    }
    return makeRef<Super>(c[0], c[1]);
}

} // namespace

const Type BoundMethod::scriptType{"method"};

Value BoundMethod::getAttribute(Name name) {
    return name == "__self__" ? receiver : findAttribute(function, name);
}

Value BoundMethod::call(const Arguments& arguments) {
    return callWithFirst(function, receiver, arguments);
}

std::string BoundMethod::repr() {
    if (const auto* native = function.as<NativeFunction>()) {
        return fmt::format("<built-in method {} of {} object at {}>", native->name(), typeName(receiver),
                           static_cast<const void*>(receiver.object()));
    }
    return fmt::format("<bound method {} of {}>", script::str(findAttribute(function, "__qualname__")),
                       script::repr(receiver));
}

std::optional<std::size_t> BoundMethod::hash() {
    return script::hash(function);
}

Value BoundMethod::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    const auto* method = other.as<BoundMethod>();
    if (!method || !isEquality(operation)) {
        return Value::absent();
    }
    return answerEquality(operation, function.is(method->function) && receiver.is(method->receiver));
}

const Type Descriptor::scriptType{
    "descriptor",
    [](TypeBuilder& type) { type.property("__func__", [](Call& c) { return c.self<Descriptor>().member.value; }); }};
const Type Descriptor::propertyType{"property", defineProperty, &scriptType};
const Type Descriptor::staticMethodType{
    "staticmethod",
    [](TypeBuilder& type) {
        type.constructor("function, /", [](Call& c) -> Value { return makeDescriptor(Member::Kind::Value, c[0]); });
    },
    &scriptType};
const Type Descriptor::classMethodType{"classmethod",
                                       [](TypeBuilder& type) {
                                           type.constructor("function, /", [](Call& c) -> Value {
                                               return makeDescriptor(Member::Kind::ClassMethod, c[0]);
                                           });
                                       },
                                       &scriptType};

Descriptor::Descriptor(Member member)
    : Object(member.kind == Member::Kind::Property      ? propertyType
             : member.kind == Member::Kind::ClassMethod ? classMethodType
                                                        : staticMethodType),
      member(std::move(member)) {}

// It has no base, so that `object`'s __init__ does not hide the one that is wanted.
const Type Super::scriptType{
    "super", [](TypeBuilder& type) { type.constructor("type=None, object=None, /", makeSuper); }, nullptr};

Value Super::getAttribute(Name name) {
    const Type& own = classBehind(receiver_, after_);
    const std::vector<const Type*> ofNative = own.isScriptClass() ? std::vector<const Type*>() : own.lookupOrder();
    const std::vector<const Type*>& order =
        own.isScriptClass() ? static_cast<const ScriptClass&>(own).order() : ofNative;
    const Member* member = nullptr;
    for (auto type = std::ranges::find(order, after_.as<Type>());
         !member && type != order.end() && ++type != order.end();) {
        member = (*type)->findOwn(name);
    }
    member = member ? member : hookMethod(name);
    if (!member) {
        return Value::absent();
    }
    if (isClassReceiver(receiver_, after_)) {
        return member->kind == Member::Kind::ClassMethod ? Value(makeRef<BoundMethod>(member->value, receiver_))
                                                         : member->value;
    }
    return bindMember(*member, receiver_);
}

} // namespace td::script
