#include "engine/script/run/Expressions.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Statements.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/text/Templates.h"

namespace td::script {

Value FormattedText::evaluate(Frame& frame) const {
    std::string text;
    for (const Piece& piece : pieces) {
        text += piece.text;
        if (piece.value) {
            const Value value = piece.value->evaluate(frame);
            const std::string spec = piece.spec ? script::str(piece.spec->evaluate(frame)) : "";
            piece.value->blamed(frame, [&] { appendText(text, formatField(value, piece.conversion, spec)); },
                                {{piece.value, value}});
        }
    }
    return text;
}

Value Starred::evaluate(Frame& frame) const {
    const Value iterable = operand->evaluate(frame);
    return blamed(frame, [&] { return makeTuple(collect(iterable)); }, {{operand, iterable}});
}

Value SequenceDisplay::evaluate(Frame& frame) const {
    Values values;
    values.reserve(items.size());
    for (const Expression* item : items) {
        Value value = item->evaluate(frame);
        if (hasStars && dynamic_cast<const Starred*>(item)) {
            values.insert(values.end(), sequenceItems(value)->begin(), sequenceItems(value)->end());
        } else {
            values.push_back(std::move(value));
        }
    }
    if (kind == Kind::Set) {
        return blamed(frame, [&] { return makeSet(values); });
    }
    return kind == Kind::List ? makeList(std::move(values)) : makeTuple(std::move(values));
}

// CPython folds three or more constants into a frozenset, rebuilds that and copies it, which shows in the order.
Value SequenceDisplay::makeSet(const Values& values) const {
    if (!isConstant || values.size() < 3) {
        return call(Set::mutableType, {makeTuple(values)});
    }
    const Value folded = call(Set::frozenType, {makeTuple(values)});
    return call(Set::mutableType, {call(Set::frozenType, {makeTuple(collect(folded))})});
}

bool SequenceDisplay::becomeTarget() {
    std::size_t stars = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!items[i]->becomeTarget()) {
            return false;
        }
        if (dynamic_cast<const Starred*>(items[i])) {
            starPosition_ = i;
            ++stars;
        }
    }
    return kind != Kind::Set && stars <= 1;
}

// One value for each target.
Values SequenceDisplay::unpack(const Value& value) const {
    const Ref<Iterator> iterator = tryIterate(value);
    if (!iterator) {
        throw typeError(Text("cannot unpack a '{}', which is not iterable.", typeName(value)));
    }
    Values values = hasStars ? collect(iterator) : Values();
    for (Value item; !hasStars && !(item = iterator->next()).isAbsent(); values.push_back(item)) {
        if (values.size() == items.size()) {
            throw valueError(Text("too many values to unpack (expected {})", items.size()));
        }
    }
    const std::size_t plainCount = items.size() - (hasStars ? 1 : 0);
    if (values.size() < plainCount) {
        throw valueError(Text("not enough values to unpack (expected {}, got {})", plainCount, values.size()));
    }
    if (hasStars) {
        const auto first = values.begin() + static_cast<std::ptrdiff_t>(starPosition_);
        const auto last = first + static_cast<std::ptrdiff_t>(values.size() - plainCount);
        const Value starred = makeList(Values(first, last));
        values.insert(values.erase(first, last), starred);
    }
    return values;
}

void SequenceDisplay::assign(Frame& frame, Value value) const {
    if (const auto* tuple = value.as<Tuple>(); !tuple || hasStars || tuple->items().size() != items.size()) {
        value = blamed(frame, [&] { return makeTuple(unpack(value)); });
    }
    const Values& values = value.as<Tuple>()->items();
    for (std::size_t i = 0; i < items.size(); ++i) {
        items[i]->assign(frame, values[i]);
    }
}

void SequenceDisplay::remove(Frame& frame) const {
    for (const Expression* item : items) {
        item->remove(frame);
    }
}

Value DictDisplay::evaluate(Frame& frame) const {
    const auto dict = makeRef<Dict>();
    for (const Entry& entry : entries) {
        const Value key = entry.key ? entry.key->evaluate(frame) : Value();
        const Value value = entry.value->evaluate(frame);
        if (entry.key) {
            entry.key->blamed(frame, [&] { dict->set(key, value); });
        } else if (value.as<Dict>()) {
            dict->update(value);
        } else {
            entry.value->raise(frame, typeError(Text("** needs a dict, not '{}'.", typeName(value))));
        }
    }
    return dict;
}

Value SliceDisplay::evaluate(Frame& frame) const {
    Value first = start ? start->evaluate(frame) : Value();
    Value last = stop ? stop->evaluate(frame) : Value();
    return makeRef<Slice>(std::move(first), std::move(last), step ? step->evaluate(frame) : Value());
}

Value Subscript::evaluate(Frame& frame) const {
    const Value target = container->evaluate(frame);
    const Value index = key->evaluate(frame);
    if (index.isInt() && &target.type() == &List::scriptType) {
        const Values& items = static_cast<List*>(target.object())->items();
        if (static_cast<std::size_t>(index.asInt()) < items.size()) {
            return items[index.asInt()];
        }
    }
    return blamed(frame, [&] { return getItem(target, index); }, {{container, target}, {key, index}});
}

void Subscript::assign(Frame& frame, Value value) const {
    const Value target = container->evaluate(frame);
    const Value index = key->evaluate(frame);
    blamed(frame, [&] { setItem(target, index, value); }, {{container, target}, {key, index}});
}

void Subscript::update(Frame& frame, const AugmentedAssignment& statement) const {
    const Value target = container->evaluate(frame);
    const Value index = key->evaluate(frame);
    const std::initializer_list<Participant> participants{{container, target}, {key, index}};
    const Value result = statement.combine(frame, blamed(frame, [&] { return getItem(target, index); }, participants));
    blamed(frame, [&] { setItem(target, index, result); }, participants);
}

void Subscript::remove(Frame& frame) const {
    const Value target = container->evaluate(frame);
    const Value index = key->evaluate(frame);
    blamed(frame, [&] { deleteItem(target, index); });
}

Value AttributeAccess::read(Frame& frame, const Value& target) const {
    const auto lookUp = [&] {
        Value found = attributeThrough(memberOf(target.type()), target, name);
        if (found.isAbsent()) {
            throw missingAttribute(target, name);
        }
        return found;
    };
    return blamed(frame, lookUp, {{owner, target}});
}

void AttributeAccess::assign(Frame& frame, Value value) const {
    const Value target = owner->evaluate(frame);
    blamed(frame, [&] { setAttribute(target, name, value); }, {{owner, target}});
}

void AttributeAccess::update(Frame& frame, const AugmentedAssignment& statement) const {
    const Value target = owner->evaluate(frame);
    const Value result = statement.combine(frame, read(frame, target));
    blamed(frame, [&] { setAttribute(target, name, result); }, {{owner, target}});
}

void AttributeAccess::remove(Frame& frame) const {
    const Value target = owner->evaluate(frame);
    blamed(frame, [&] { deleteAttribute(target, name); });
}

Value NamedValue::evaluate(Frame& frame) const {
    Value result = value->evaluate(frame);
    target->assign(frame, result);
    return result;
}

} // namespace td::script
