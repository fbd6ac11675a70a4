#include "engine/script/run/Expressions.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Evaluation.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/Templates.h"

#include <algorithm>

namespace td::script {
namespace {

// Null unless the piece has a format without fields of its own.
const std::string* fixedSpecOf(const FormattedText::Piece& piece) {
    const auto* spec = piece.spec && piece.spec->form == Expression::Form::FormattedText
                           ? static_cast<const FormattedText*>(piece.spec)
                           : nullptr;
    return spec && spec->pieces.size() == 1 && !spec->pieces[0].value ? &spec->pieces[0].text : nullptr;
}

std::string fieldOf(const FormattedText::Piece& piece, Frame& frame) {
    const Value value = evaluated(*piece.value, frame);
    const std::string* fixed = fixedSpecOf(piece);
    const std::string computed = piece.spec && !fixed ? str(piece.spec->evaluate(frame)) : std::string();
    const auto format = [&] {
        if (const Str* text = value.exactly<Str>(); text && !piece.spec && piece.conversion == 0) {
            return text->text();
        }
        if (!fixed || fixed->empty() || !value.isNumber() || piece.conversion != 0) {
            return formatField(value, piece.conversion, fixed ? *fixed : computed);
        }
        if (!piece.fixedSpec) {
            piece.fixedSpec = std::make_shared<const FormatSpec>(*fixed);
        }
        return value.isFloat() ? piece.fixedSpec->applyToFloat(value.asDouble())
                               : piece.fixedSpec->applyToInteger(value.asInt());
    };
    return piece.value->blamed(frame, format, {{piece.value, value}});
}

// Without the spelling hint, which for a large dict takes a thousand times as long as the look-up.
[[noreturn, gnu::noinline]] void raiseAwaitedKeyError(const Subscript& node, const Frame& frame, const Value& key) {
    call(builtinException("KeyError"), {key}).as<Exception>()->raise({}, [&](Error& error) {
        node.addTo(error, frame);
    });
}

// The item of a plain list or tuple at a valid position; otherwise null.
[[gnu::always_inline]] inline const Value* itemAt(const Value& container, const Value& key) {
    const List* list = container.exactly<List>();
    const Tuple* tuple = container.exactly<Tuple>();
    if (!key.isInt() || (!list && !tuple)) {
        return nullptr;
    }
    const Values& items = list ? list->items() : tuple->items();
    const std::size_t position = key.asInt() + (key.asInt() < 0 ? items.size() : 0);
    return position < items.size() ? &items[position] : nullptr;
}

[[gnu::always_inline]] inline Value readItem(const Subscript& node, Frame& frame, const Value& target,
                                             const Value& index) {
    if (const Value* item = itemAt(target, index)) {
        return *item;
    }
    const Dict* dict = isScripted(index) ? nullptr : target.exactly<Dict>();
    Value item = node.blamed(frame,
                             [&] {
                                 if (const Value* found = dict ? dict->find(index) : nullptr) {
                                     return *found;
                                 }
                                 return dict && isKeyErrorAwaited() ? Value::absent() : getItem(target, index);
                             },
                             {{node.container, target}, {node.key, index}});
    if (item.isAbsent()) [[unlikely]] {
        raiseAwaitedKeyError(node, frame, index);
    }
    return item;
}

[[gnu::noinline]] Value evaluateAndReadItem(const Subscript& node, Frame& frame) {
    const Value target = evaluated(*node.container, frame);
    return readItem(node, frame, target, evaluated(*node.key, frame));
}

[[gnu::always_inline]] inline void writeItem(const Subscript& node, Frame& frame, const Value& target,
                                             const Value& index, Value&& value) {
    List* list = target.exactly<List>();
    if (const Value* item = list ? itemAt(target, index) : nullptr) {
        const std::ptrdiff_t position = item - list->items().data();
        Value& place = list->editFor(value)[position];
        place = std::move(value);
        return;
    }
    node.blamed(frame,
                [&] {
                    Dict* dict = target.exactly<Dict>();
                    dict ? dict->set(index, std::move(value)) : setItem(target, index, value);
                },
                {{node.container, target}, {node.key, index}});
}

} // namespace

Value FormattedText::evaluate(Frame& frame) const {
    std::string text;
    for (const Piece& piece : pieces) {
        if (!piece.text.empty()) {
            text += piece.text;
        }
        if (!piece.value) {
            continue;
        }
        std::string field = fieldOf(piece, frame);
        if (text.empty()) {
            text = std::move(field);
        } else {
            piece.value->blamed(frame, [&] { appendText(text, field); });
        }
    }
    return text;
}

Value Starred::evaluate(Frame& frame) const {
    const Value iterable = operand->evaluate(frame);
    return blamed(frame, [&] { return makeTuple(collect(iterable)); }, {{operand, iterable}});
}

Value SequenceDisplay::evaluate(Frame& frame) const {
    if (!folded_.isNone()) {
        return folded_;
    }
    Values values;
    values.reserve(items.size());
    for (const Expression* item : items) {
        Value value = evaluated(*item, frame);
        if (hasStars && dynamic_cast<const Starred*>(item)) {
            values.insert(values.end(), sequenceItems(value)->begin(), sequenceItems(value)->end());
        } else {
            values.push_back(std::move(value));
        }
    }
    if (kind == Kind::Set) {
        return blamed(frame, [&] { return makeSet(values); });
    }
    if (kind == Kind::List) {
        return makeRef<List>(std::move(values));
    }
    constexpr std::size_t longestFolded = 16;
    Value tuple = makeRef<Tuple>(std::move(values));
    if (isConstant && items.size() <= longestFolded &&
        std::ranges::none_of(items, [](const Expression* item) { return item->form == Form::Sequence; })) {
        folded_ = tuple;
    }
    return tuple;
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
        const List* list = value.exactly<List>();
        const bool fits = list && !hasStars && list->items().size() == items.size();
        value = blamed(frame, [&] { return makeTuple(fits ? list->items() : unpack(value)); });
    }
    const Values& values = static_cast<const Tuple*>(value.object())->items();
    for (std::size_t i = 0; i < items.size(); ++i) {
        assignTo(*items[i], frame, Value(values[i]));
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
        const Value key = entry.key ? evaluated(*entry.key, frame) : Value();
        const Value value = evaluated(*entry.value, frame);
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
    Value first = start ? evaluated(*start, frame) : Value();
    Value last = stop ? evaluated(*stop, frame) : Value();
    return makeRef<Slice>(std::move(first), std::move(last), step ? evaluated(*step, frame) : Value());
}

Value Subscript::evaluate(Frame& frame) const {
    const Value &target = peek(*container, frame), &index = peek(*key, frame);
    if (const Value* item = itemAt(target, index)) {
        return *item;
    }
    if (Str* text = target.exactly<Str>();
        text && index.isInt() && static_cast<std::size_t>(index.asInt()) < text->characterCount()) {
        return text->Str::getItem(index);
    }
    return evaluateAndReadItem(*this, frame);
}

void Subscript::assign(Frame& frame, Value value) const {
    const Value target = evaluated(*container, frame);
    writeItem(*this, frame, target, evaluated(*key, frame), std::move(value));
}

void Subscript::update(Frame& frame, const AugmentedAssignment& statement) const {
    const Value target = evaluated(*container, frame);
    const Value index = evaluated(*key, frame);
    Value result = statement.combine(frame, readItem(*this, frame, target, index));
    writeItem(*this, frame, target, index, std::move(result));
}

void Subscript::remove(Frame& frame) const {
    const Value target = container->evaluate(frame);
    const Value index = key->evaluate(frame);
    blamed(frame, [&] { deleteItem(target, index); });
}

Value NamedValue::evaluate(Frame& frame) const {
    Value result = value->evaluate(frame);
    target->assign(frame, result);
    return result;
}

} // namespace td::script
