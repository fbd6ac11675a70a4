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

Value AttributeAccess::read(Frame& frame, const Value& target) const {
    if (const Value* stored = storedAttribute(*this, target)) {
        return *stored;
    }
    return lookUpAttribute(*this, frame, target);
}

void AttributeAccess::write(Frame& frame, const Value& target, Value value) const {
    knownAbout(*this, target.type());
    if (!known.storesPlainly || (known.member && known.member->kind == Member::Kind::Property)) {
        return blamed(frame, [&] { setAttribute(target, name, value); }, {{owner, target}});
    }
    Instance::Attributes& attributes = static_cast<Instance*>(target.object())->editAttributesFor(value);
    if (ownAttributeOf(target, *this)) {
        attributes[known.position].value = std::move(value);
    } else {
        attributes.push_back({name, std::move(value)});
    }
}

void AttributeAccess::assign(Frame& frame, Value value) const {
    write(frame, evaluated(*owner, frame), std::move(value));
}

void AttributeAccess::update(Frame& frame, const AugmentedAssignment& statement) const {
    const Value target = evaluated(*owner, frame);
    Value result = statement.combine(frame, read(frame, target));
    write(frame, target, std::move(result));
}

void AttributeAccess::remove(Frame& frame) const {
    const Value target = owner->evaluate(frame);
    blamed(frame, [&] { deleteAttribute(target, name); });
}

} // namespace td::script
