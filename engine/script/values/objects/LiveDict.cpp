#include "engine/script/values/objects/LiveDict.h"

#include "engine/script/binding/Native.h"
#include "engine/script/run/ScriptModule.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/ScriptClass.h"

namespace td::script {
namespace {

// As it was written in the class body.
Value asWritten(const Member& member) {
    const bool isStatic = member.kind == Member::Kind::Value && member.value.type().find("__get__"_name);
    const bool isPlain = member.kind == Member::Kind::Method || (member.kind == Member::Kind::Value && !isStatic);
    return isPlain ? member.value : Value(makeRef<Descriptor>(member));
}

class LiveDict final : public Dict {
public:
    explicit LiveDict(Value owner) : owner_(std::move(owner)) {}

    const Value* find(const Value& key) const override {
        found_ = key.as<Str>() ? valueOf(key.as<Str>()->text()) : Value::absent();
        return found_.isAbsent() ? nullptr : &found_;
    }
    void set(const Value& key, Value value) override {
        if (!key.as<Str>()) {
            throw typeError(Text("the name of an attribute must be a string, not '{}'.", typeName(key)));
        }
        owner_.object()->setAttribute(key.as<Str>()->text(), value);
    }
    Value erase(const Value& key) override {
        Value value = find(key) ? std::exchange(found_, {}) : Value::absent();
        if (!value.isAbsent()) {
            owner_.object()->deleteAttribute(key.as<Str>()->text());
        }
        return value;
    }
    void clear() override {
        for (const auto& item : items()) {
            erase(item.first);
        }
    }
    const HashTable& table() const override {
        copy_ = {};
        if (const auto* module = owner_.as<ScriptModule>()) {
            for (const auto& [name, value] : module->bindings()) {
                copy_.set(name, value);
            }
        } else if (const Instance* holder = Instance::attributesOf(owner_)) {
            for (const auto& [name, value] : holder->attributes()) {
                copy_.set(name.text(), value);
            }
        } else {
            for (const auto& [name, member] : static_cast<const ScriptClass*>(owner_.object())->ownMembers()) {
                copy_.set(name.text(), asWritten(member));
            }
        }
        return copy_;
    }
    Ref<Dict> toWalk() override {
        const auto copy = makeRef<Dict>();
        copy->replaceTable(table());
        copy_ = {};
        return copy;
    }

    Recipe recipe() const override { return {"dict.live", {owner_}}; }
    void visitReferences(References& references) const override { references.add(owner_); }

private:
    Value valueOf(Name name) const {
        if (const auto* module = owner_.as<ScriptModule>()) {
            return module->valueOf(name);
        }
        if (const Instance* holder = Instance::attributesOf(owner_)) {
            const Value* value = holder->findAttribute(name);
            return value ? *value : Value::absent();
        }
        const Member* member = owner_.as<Type>()->findOwn(name);
        return member ? asWritten(*member) : Value::absent();
    }

    Value owner_;
    // What find() and table() last gave.
    mutable Value found_;
    mutable HashTable copy_;
};

const Maker liveDictMaker{"dict.live", [](const RecipeParts& parts) {
                              Value dict = attributesAsDict(parts[0]);
                              RecipeParts::require(!dict.isAbsent());
                              return dict;
                          }};

} // namespace

Value attributesAsDict(const Value& owner) {
    if (const Instance* holder = Instance::attributesOf(owner)) {
        return holder->findAttribute("__dict__"_name) && owner.as<Dict>() ? owner : Value(makeRef<LiveDict>(owner));
    }
    const Type* type = Type::of(owner);
    return type && type->isScriptClass() ? Value(makeRef<LiveDict>(owner)) : Value::absent();
}

} // namespace td::script
