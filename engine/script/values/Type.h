#pragma once

#include "engine/script/binding/Members.h"

#include <mutex>

namespace td::script {

class Instance;

// What a native type's definition fills in. Members are inherited from the base type.
class TypeBuilder final : public Members {
public:
    using Allocator = Ref<Instance> (*)();

    TypeBuilder() : Members(true) {}

    // The signature's first parameter is the receiver, so one body can serve as `torch.sum(x)` and as `x.sum()`.
    void method(std::string_view name, std::string signature, Body body, std::string help = {});
    // The signature's first parameter is the type.
    void classMethod(std::string_view name, std::string signature, Body body, std::string help = {});
    // The getter receives (self), and the setter (self, value).
    void property(std::string_view name, Body getter, Body setter = {}, std::string help = {});

    // Calling the type runs `body`, which returns the new object. Not inherited. Scripts may derive their classes from
    // such a type if it also has a function __new__ (see Subclassed).
    void constructor(std::string signature, Body body, std::string help = {});
    void constructorShortcut(Shortcut shortcut);

    // Instead of a constructor: calling the type, or any type derived from it, makes a T and runs the method __init__.
    // Scripts may derive their classes from it. T derives from Instance.
    template <class T>
    void subclassable() {
        allocator_ = []() -> Ref<Instance> { return makeRef<T>(); };
    }

private:
    friend class Type;
    std::string_view typeName_;
    Value constructor_;
    Allocator allocator_ = nullptr;
};

// A class, as scripts see it. A native one lives in static storage and is shared by all threads, so its bodies must
// capture nothing that belongs to an Interpreter. It is defined at its first use.
class Type : public Object {
public:
    using Definition = std::function<void(TypeBuilder&)>;
    static const Type scriptType;
    // `object`, the base of all types.
    static const Type root;

    // `qualifiedName` is as Python prints it: "torch.Tensor". Objects of this type must be of the base's C++ class.
    // It also counts as `secondBase`, from which it inherits nothing. That must have no C++ class of its own.
    explicit Type(std::string qualifiedName, Definition definition = {}, const Type* base = &root,
                  const Type* secondBase = nullptr);

    // Null unless the value is a class.
    static Type* of(const Value& value) {
        return value.isObject() && value.object()->isType_ ? static_cast<Type*>(value.object()) : nullptr;
    }

    const std::string& qualifiedName() const { return qualifiedName_; }
    // The last part: "Tensor".
    const std::string& name() const { return name_; }
    // The nearest native ancestor, or null for `object`.
    const Type* base() const { return base_; }
    bool isScriptClass() const { return scriptClass_; }
    // Also true of the type itself.
    bool derivesFrom(const Type& other) const;
    // For a native type's __new__: `cls` as a Type. It must be this one, or a script's class built straight on it.
    const Type& requireBaseOf(const Value& cls) const;
    // The type and its ancestors, in the order in which names are looked up.
    virtual std::vector<const Type*> lookupOrder() const;
    // Whether `other` is in that order. A native type may list an ancestor that shares no C++ class with it.
    bool listsAncestor(const Type& other) const;

    // Its own native members, without the inherited ones.
    const Members& members() const { return table(); }
    // Its own member, or also an inherited one. Null if there is none.
    virtual const Member* findOwn(Name name) const;
    virtual const Member* find(Name name) const;
    // The function whose signature a call of the type follows, or None.
    Value initializer() const;
    // A new object of this type on which __init__ has not run, or null unless it is subclassable.
    Ref<Instance> allocate() const;

    Value getAttribute(Name name) override;
    void listAttributes(std::vector<std::string>& names) override;
    bool isCallable() const override { return true; }
    Value call(const Arguments& arguments) override;
    Value getItem(const Value& key) override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    std::string repr() override;

protected:
    struct ScriptClassTag {};
    Type(ScriptClassTag, std::string qualifiedName, const Type& nativeBase);

private:
    const TypeBuilder& table() const;

    std::string qualifiedName_;
    std::string name_;
    const Type* base_;
    const Type* secondBase_ = nullptr;
    bool scriptClass_ = false;
    Definition definition_;
    mutable std::once_flag defining_;
    mutable std::atomic<bool> defined_ = false;
    mutable TypeBuilder table_;
};

// "ValueError" and the others, as bases for native exception classes. The name must be one of Python's.
const Type& builtinException(std::string_view name);

} // namespace td::script
