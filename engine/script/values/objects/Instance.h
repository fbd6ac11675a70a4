#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Type.h"

namespace td::script {

// An object on which scripts may set any attribute: an instance of a script's class, or of a subclassable native one.
class Instance : public Object {
public:
    struct Attribute {
        Name name;
        Value value;
    };
    using Attributes = std::vector<Attribute, heap::Allocator<Attribute>>;

    // Of type `object`, until Type::allocate gives it its own.
    Instance();
    explicit Instance(const Type& type);

    // Null unless the object is an Instance.
    static Instance* of(const Value& value) {
        return value.isObject() && value.object()->instance_ ? static_cast<Instance*>(value.object()) : nullptr;
    }
    // The same, or for a subclass of a container the Instance that holds its attributes.
    static Instance* attributesOf(const Value& value) {
        Object* object = value.object();
        return !object                          ? nullptr
               : object->instance_              ? static_cast<Instance*>(object)
               : object->type().isScriptClass() ? object->attributeHolder()
                                                : nullptr;
    }

    // In the order in which they were first set.
    const Attributes& attributes() const { return *attributes_; }
    const Value* findAttribute(Name name) const {
        for (const Attribute& attribute : *attributes_) {
            if (attribute.name == name) {
                return &attribute.value;
            }
        }
        return nullptr;
    }
    // For a change that stores nothing but `stored`, past any override of setAttribute.
    Attributes& editAttributesFor(const Value& stored) {
        if (stored.isCounted()) {
            mayJoinCycle();
        }
        return attributes_.edit<Counted>(*this);
    }

    Value getAttribute(Name name) override;
    bool setAttribute(Name name, const Value& value) override;
    bool deleteAttribute(Name name) override;
    void listAttributes(std::vector<std::string>& names) override;
    void visitReferences(References& references) const override;

private:
    friend class Type;
    void become(const Type& type);

    Journaled<Attributes> attributes_;
    Value class_; // keeps a script's class alive
};

} // namespace td::script
