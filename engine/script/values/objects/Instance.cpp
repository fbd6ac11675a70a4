#include "engine/script/values/objects/Instance.h"

#include "engine/script/values/Cycles.h"
#include "engine/script/values/Type.h"

namespace td::script {

Instance::Instance() : Instance(Type::root) {}

Instance::Instance(const Type& type) : Object(type) {
    instance_ = true;
}

void Instance::become(const Type& type) {
    setType(type);
    class_ = type;
}

Value Instance::getAttribute(Name name) {
    const Value* value = findAttribute(name);
    return value ? *value : Value::absent();
}

bool Instance::setAttribute(Name name, const Value& value) {
    Attributes& attributes = editAttributesFor(value);
    for (Attribute& attribute : attributes) {
        if (attribute.name == name) {
            attribute.value = value;
            return true;
        }
    }
    attributes.push_back({name, value});
    return true;
}

bool Instance::deleteAttribute(Name name) {
    return std::erase_if(attributes_.edit(*this), [&](const Attribute& attribute) { return attribute.name == name; }) >
           0;
}

void Instance::listAttributes(std::vector<std::string>& names) {
    for (const Attribute& attribute : *attributes_) {
        names.push_back(attribute.name.text());
    }
}

void Instance::visitReferences(References& references) const {
    for (const Attribute& attribute : *attributes_) {
        references.addChangeable(attribute.value);
    }
    references.add(class_);
}

} // namespace td::script
