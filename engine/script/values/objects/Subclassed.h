#pragma once

#include "engine/script/values/Cycles.h"
#include "engine/script/values/Type.h"
#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Instance.h"

namespace td::script {

// An object of a script's class that derives from list, dict or their kin. Its attributes lie in an Instance beside it,
// so that plain containers carry no room for any.
template <class Base>
class Subclassed final : public Base {
public:
    template <class... Parts>
    explicit Subclassed(const Type& type, Parts&&... parts) : Base(std::forward<Parts>(parts)...), class_(type) {
        this->setType(type);
    }

    Instance* attributeHolder() override { return attributes_.get(); }

    Value getAttribute(Name name) override {
        if (Dict* items = asOwnDict()) {
            const Value* item = items->find(name.text());
            return item ? *item : Value::absent();
        }
        return attributes_->getAttribute(name);
    }
    bool setAttribute(Name name, const Value& value) override {
        Dict* items = asOwnDict();
        return items ? items->setItem(name.text(), value) : attributes_->setAttribute(name, value);
    }
    bool deleteAttribute(Name name) override {
        Dict* items = asOwnDict();
        return items ? !items->erase(name.text()).isAbsent() : attributes_->deleteAttribute(name);
    }
    void listAttributes(std::vector<std::string>& names) override { attributes_->listAttributes(names); }
    void visitReferences(References& references) const override {
        Base::visitReferences(references);
        references.add(attributes_);
        references.add(class_);
    }

private:
    // After self.__dict__ = self, a dict's items are its attributes.
    Dict* asOwnDict() { return attributes_->findAttribute("__dict__"_name) ? Value(this).as<Dict>() : nullptr; }

    Value class_;
    Ref<Instance> attributes_ = makeRef<Instance>();
};

inline bool isSubclassed(const Value& value) {
    return !Instance::of(value) && Instance::attributesOf(value);
}

// An object of such a class, for which none of the script's code runs. A tuple or a string takes `content`; the other
// containers start empty.
Value allocateSubclassed(const Type& type, const Value& content);

// What `native.__new__(cls, ...)` gives: a Base for the native class itself, and otherwise one of the script's class.
template <class Base, class... Parts>
Value makeAs(const Value& cls, const Type& native, Parts&&... parts) {
    const Type& type = native.requireBaseOf(cls);
    return &type == &native ? Value(makeRef<Base>(std::forward<Parts>(parts)...))
                            : Value(makeRef<Subclassed<Base>>(type, std::forward<Parts>(parts)...));
}

} // namespace td::script
