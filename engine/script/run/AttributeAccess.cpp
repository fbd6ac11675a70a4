#include "engine/script/run/Evaluation.h"
#include "engine/script/values/Attributes.h"

namespace td::script {
namespace {

[[gnu::noinline]] Value lookUpAttribute(const AttributeAccess& access, Frame& frame, const Value& target) {
    const auto lookUp = [&] {
        Value found = attributeThrough(knownAbout(access, target.type()).member, target, access.name);
        if (found.isAbsent()) {
            throw missingAttribute(target, access.name);
        }
        return found;
    };
    return access.blamed(frame, lookUp, {{access.owner, target}});
}

[[gnu::noinline]] Value evaluateAndRead(const AttributeAccess& access, Frame& frame) {
    return access.read(frame, evaluated(*access.owner, frame));
}

[[gnu::always_inline]] inline bool canStorePlainly(const AttributeAccess& access, const Value& target) {
    if (!target.isObject()) {
        return false;
    }
    const AttributeAccess::Known& known = knownAbout(access, target.object()->type());
    return known.storesPlainly && !(known.member && known.member->kind == Member::Kind::Property);
}

[[gnu::always_inline]] inline void storeOrWrite(const AttributeAccess& access, Frame& frame, const Value& target,
                                                Value&& value) {
    if (!canStorePlainly(access, target)) {
        return access.write(frame, target, std::move(value));
    }
    Instance::Attributes& attributes = static_cast<Instance*>(target.object())->editAttributesFor(value);
    if (const Value* own = ownAttributeOf(target, access)) {
        *const_cast<Value*>(own) = std::move(value);
    } else {
        attributes.push_back({access.name, std::move(value)});
    }
}

} // namespace

void AttributeAccess::learn(const Type& type) const {
    const auto* written = type.isScriptClass() ? static_cast<const ScriptClass*>(&type) : nullptr;
    known.type = nullptr; // should find() fail
    known.edition = ScriptClass::edition();
    known.member = type.find(name);
    known.isPlain = written && type.base() == &Type::root;
    known.storesPlainly = known.isPlain && !written->findScripted("__setattr__"_name) && written->allowsAttribute(name);
    known.type = &type;
}

Value AttributeAccess::evaluate(Frame& frame) const {
    if (const Value* stored = storedAttribute(*this, peek(*owner, frame))) {
        return *stored;
    }
    return evaluateAndRead(*this, frame);
}

[[gnu::noinline]] Value AttributeAccess::read(Frame& frame, const Value& target) const {
    if (const Value* stored = storedAttribute(*this, target)) {
        return *stored;
    }
    return lookUpAttribute(*this, frame, target);
}

[[gnu::noinline]] void AttributeAccess::write(Frame& frame, const Value& target, Value value) const {
    blamed(frame, [&] { setAttribute(target, name, value); }, {{owner, target}});
}

void AttributeAccess::assign(Frame& frame, Value value) const {
    storeOrWrite(*this, frame, evaluated(*owner, frame), std::move(value));
}

void AttributeAccess::update(Frame& frame, const AugmentedAssignment& statement) const {
    const Value target = evaluated(*owner, frame);
    Value result = statement.combine(frame, read(frame, target));
    storeOrWrite(*this, frame, target, std::move(result));
}

void AttributeAccess::remove(Frame& frame) const {
    const Value target = owner->evaluate(frame);
    blamed(frame, [&] { deleteAttribute(target, name); });
}

} // namespace td::script
