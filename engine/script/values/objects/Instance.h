#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Value.h"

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
    static Instance* of(const Value& value);
    // The same, or for a subclass of a container the Instance that holds its attributes.
    static Instance* attributesOf(const Value& value);

    // In the order in which they were first set.
    const Attributes& attributes() const { return *attributes_; }
    const Value* findAttribute(Name name) const;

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
