#include "engine/base/Stop.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/Recipe.h"
#include "engine/script/values/Type.h"

namespace td::script {

Value Object::getAttribute(Name /*name*/) {
    return Value::absent();
}

bool Object::setAttribute(Name /*name*/, const Value& /*value*/) {
    return false;
}

bool Object::deleteAttribute(Name /*name*/) {
    return false;
}

void Object::listAttributes(std::vector<std::string>& /*names*/) {}

bool Object::isCallable() const {
    return false;
}

Value Object::call(const Arguments& /*arguments*/) {
    return Value::absent();
}

Value Object::getItem(const Value& /*key*/) {
    return Value::absent();
}

bool Object::setItem(const Value& /*key*/, const Value& /*value*/) {
    return false;
}

bool Object::deleteItem(const Value& /*key*/) {
    return false;
}

std::optional<std::int64_t> Object::length() {
    return std::nullopt;
}

Ref<Iterator> Object::iterate() {
    return nullptr;
}

std::optional<bool> Object::contains(const Value& item) {
    const Ref<Iterator> iterator = tryIterate(this);
    if (!iterator) {
        return std::nullopt;
    }
    for (Value candidate = iterator->next(); !candidate.isAbsent(); candidate = iterator->next()) {
        if (equal(candidate, item)) {
            return true;
        }
        throwIfStopped();
    }
    return false;
}

bool Object::truth() {
    return length().value_or(1) != 0;
}

std::string Object::repr() {
    return fmt::format("<{} object at {}>", type_->qualifiedName(), static_cast<const void*>(this));
}

std::string Object::str() {
    return script::repr(this);
}

std::optional<std::string> Object::format(std::string_view spec) {
    return spec.empty() ? std::optional(script::str(this)) : std::nullopt;
}

std::optional<std::size_t> Object::hash() {
    return reinterpret_cast<std::size_t>(this) >> 4;
}

Value Object::binary(BinaryOperator /*operation*/, const Value& /*other*/, bool /*reflected*/) {
    return Value::absent();
}

Value Object::inPlace(BinaryOperator /*operation*/, const Value& /*other*/) {
    return Value::absent();
}

Value Object::unary(UnaryOperator /*operation*/) {
    return Value::absent();
}

Value Object::convert(Conversion /*conversion*/) {
    return Value::absent();
}

Value Object::enter() {
    return Value::absent();
}

void Object::exit() {}

Recipe Object::recipe() const {
    return {};
}

std::optional<Operand> Object::operand() const {
    return std::nullopt;
}

void Object::visitReferences(References& /*references*/) const {}

} // namespace td::script
