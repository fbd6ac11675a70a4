#include "engine/script/binding/Native.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/RootTypes.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>
#include <typeinfo>

namespace td::script {
namespace {

Value makeNative(std::string_view name, std::string signature, Body body, std::string help) {
    return makeRef<NativeFunction>(std::string(name), std::move(signature), std::move(body), std::move(help));
}

// int | float: a tuple of the classes, which is what isinstance takes.
class TypeUnion final : public Tuple {
public:
    static const Type scriptType;

    explicit TypeUnion(Values types) : Tuple(std::move(types), scriptType) {}

    Value binary(BinaryOperator operation, const Value& other, bool reflected) override {
        if (operation != BinaryOperator::Or || !(other.isNone() || other.as<Type>() || other.as<TypeUnion>())) {
            return Value::absent();
        }
        const Values added = other.as<TypeUnion>() ? collect(other) : Values{other.isNone() ? Value(noneType) : other};
        Values types = items();
        types.insert(reflected ? types.begin() : types.end(), added.begin(), added.end());
        return makeRef<TypeUnion>(std::move(types));
    }
    std::string repr() override {
        std::string text;
        for (const Value& type : items()) {
            text += (text.empty() ? "" : " | ") + (type.is(noneType) ? "None" : type.as<Type>()->qualifiedName());
        }
        return text;
    }
};

const Type TypeUnion::scriptType{"types.UnionType", {}, &Tuple::scriptType};

} // namespace

// It has no base, so that the members of `object` do not hide those of the class that is being looked at.
const Type Type::scriptType{"type", defineMetatype, nullptr};
const Type Type::root{"object", defineRoot, nullptr};

void TypeBuilder::method(std::string_view name, std::string signature, Body body, std::string help) {
    const Value function = makeNative(name, std::move(signature), std::move(body), std::move(help));
    function.as<NativeFunction>()->actsAsDef = true;
    add(name, {Member::Kind::Method, adopt(function)});
}

void TypeBuilder::classMethod(std::string_view name, std::string signature, Body body, std::string help) {
    add(name,
        {Member::Kind::ClassMethod, adopt(makeNative(name, std::move(signature), std::move(body), std::move(help)))});
}

void TypeBuilder::property(std::string_view name, Body getter, Body setter, std::string help) {
    add(name, {Member::Kind::Property, adopt(makeNative(name, "self", std::move(getter), std::move(help))),
               setter ? adopt(makeNative(name, "self, value", std::move(setter), {})) : Value()});
}

void TypeBuilder::constructor(std::string signature, Body body, std::string help) {
    constructor_ = adopt(makeNative(typeName_, std::move(signature), std::move(body), std::move(help)));
}

void TypeBuilder::constructorShortcut(Shortcut shortcut) {
    constructor_.as<NativeFunction>()->shortcut = shortcut;
}

Type::Type(std::string qualifiedName, Definition definition, const Type* base, const Type* secondBase)
    : Type(ScriptClassTag{}, std::move(qualifiedName), root) {
    base_ = base;
    secondBase_ = secondBase;
    scriptClass_ = false;
    definition_ = std::move(definition);
    makePermanent();
}

Type::Type(ScriptClassTag, std::string qualifiedName, const Type& nativeBase)
    : Object(scriptType), qualifiedName_(std::move(qualifiedName)),
      name_(qualifiedName_.substr(qualifiedName_.rfind('.') + 1)), base_(&nativeBase), scriptClass_(true) {
    isType_ = true;
}

const TypeBuilder& Type::table() const {
    if (!defined_.load(std::memory_order_acquire)) [[unlikely]] {
        std::call_once(defining_, [this] {
            table_.typeName_ = name_;
            if (definition_) {
                definition_(table_);
            }
            defined_.store(true, std::memory_order_release);
        });
    }
    return table_;
}

bool Object::inherits(const Type& type) const {
    return type_->derivesFrom(type);
}

bool Type::derivesFrom(const Type& other) const {
    if (other.scriptClass_) {
        return scriptClass_ && listsAncestor(other);
    }
    for (const Type* type = this; type; type = type->base_) {
        if (type == &other) {
            return true;
        }
        for (const Type* second = type->secondBase_; second; second = second->base_) {
            if (second == &other) {
                return true;
            }
        }
    }
    return &other == &root;
}

[[gnu::noinline]] bool Type::listsAncestor(const Type& other) const {
    const auto isIn = [&](const std::vector<const Type*>& order) {
        return std::ranges::find(order, &other) != order.end();
    };
    if (scriptClass_) {
        return isIn(static_cast<const ScriptClass*>(this)->order());
    }
    if (typeid(*this) != typeid(Type)) { // it may have an order of its own
        return isIn(lookupOrder());
    }
    const Type* type = this;
    while (type && type != &other) {
        type = type->base_;
    }
    return type || secondBase_ == &other;
}

const Type& Type::requireBaseOf(const Value& cls) const {
    const Type* type = of(cls);
    if (type != this && !(type && type->scriptClass_ && type->base_ == this)) {
        throw typeError(Text("{} is not a class that derives from {}.", script::repr(cls), name_));
    }
    return *type;
}

std::vector<const Type*> Type::lookupOrder() const {
    std::vector<const Type*> order;
    for (const Type* type = this; type; type = type->base_) {
        order.push_back(type);
    }
    if (secondBase_) {
        order.insert(order.end() - 1, secondBase_);
    }
    return order;
}

const Member* Type::findOwn(Name name) const {
    return table().find(name);
}

const Member* Type::find(Name name) const {
    for (const Type* type = this; type; type = type->base_) {
        if (const Member* member = type->table().find(name)) {
            return member;
        }
    }
    return nullptr;
}

Value Type::initializer() const {
    static const Name init("__init__");
    if (!table().constructor_.isNone()) {
        return table().constructor_;
    }
    const Member* member = find(init);
    return member && (scriptClass_ || member != root.findOwn(init)) ? member->value : Value();
}

Ref<Instance> Type::allocate() const {
    const Type* native = scriptClass_ ? base_ : this;
    // A type with a constructor may have a C++ class of its own, and so may any that derives straight from `object`.
    while (native && !native->table().allocator_) {
        native = native->table().constructor_.isNone() && native->base_ != &root ? native->base_ : nullptr;
    }
    if (!native) {
        return nullptr;
    }
    Ref<Instance> instance = native->table().allocator_();
    instance->become(*this);
    return instance;
}

Value Type::getAttribute(Name name) {
    const Member* member = find(name);
    if (!member) {
        member = hookMethod(name);
    }
    if (!member) {
        return Value::absent();
    }
    if (member->kind == Member::Kind::Property) {
        return makeRef<Descriptor>(*member);
    }
    return member->kind == Member::Kind::ClassMethod ? Value(makeRef<BoundMethod>(member->value, this)) : member->value;
}

void Type::listAttributes(std::vector<std::string>& names) {
    for (const Type* type = this; type; type = type->base_) {
        for (const Name name : type->members().names()) {
            names.push_back(name.text());
        }
    }
}

Value Type::call(const Arguments& arguments) {
    static const Name init("__init__"), make("__new__");
    static const Member *const rootInit = root.findOwn(init), *const rootMaker = root.findOwn(make);
    auto* const written = scriptClass_ ? static_cast<ScriptClass*>(this) : nullptr;
    if (Object* constructor = written ? nullptr : table().constructor_.object()) {
        return constructor->call(arguments);
    }
    const Member* maker = written ? written->find(make) : nullptr;
    const bool makesItsOwn = maker && maker != rootMaker;
    Value instance = makesItsOwn ? callWithFirst(Value(maker->value), this, arguments) : Value(allocate());
    if (makesItsOwn && !isInstance(instance, *this)) {
        return instance;
    }
    if (instance.isNone()) {
        throw typeError(Text("cannot create '{}' objects by calling the class.", qualifiedName_));
    }
    const bool isPlain = written && base_ == &root && !makesItsOwn;
    if (auto* exception = isPlain ? nullptr : instance.as<Exception>()) {
        exception->setArguments(arguments.positional());
    }
    const Member* member = isPlain ? written->find(init) : instance.type().find(init);
    if (member == rootInit) {
        if (!makesItsOwn && !arguments.values.empty()) {
            throw typeError(Text("{}() takes no arguments.", name_))
                .withHint(scriptClass_ ? "Define __init__ in the class, with two underscores on each side." : Text());
        }
        return instance;
    }
    Instance* const plain = isPlain ? Instance::of(instance) : nullptr;
    if (plain) {
        plain->editAttributesFor({}).reserve(written->usualAttributeCount);
    }
    if (!callMember(*member, instance, arguments).isNone()) {
        throw typeError("__init__() should return None.");
    }
    if (plain) {
        written->usualAttributeCount = plain->attributes().size();
    }
    return instance;
}

// list[int], in an annotation or an alias.
Value Type::getItem(const Value& key) {
    if (scriptClass_ && find("__class_getitem__"_name)) {
        return callMethod(this, "__class_getitem__"_name, {key});
    }
    return this == &List::scriptType || this == &Tuple::scriptType || this == &Dict::scriptType ? this
                                                                                                : Value::absent();
}

Value Type::binary(BinaryOperator operation, const Value& other, bool reflected) {
    return operation == BinaryOperator::Or ? makeRef<TypeUnion>(Values{this})->binary(operation, other, reflected)
                                           : Value::absent();
}

std::string Type::repr() {
    return fmt::format("<class '{}'>", qualifiedName_);
}

} // namespace td::script
