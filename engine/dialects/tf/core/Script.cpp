#include "engine/dialects/tf/core/Script.h"

#include "engine/dialects/tf/tensors/TensorShape.h"

#include <algorithm>

namespace td::tf {
namespace {

constexpr int deepestStructure = 100;

void requireShallow(int depth) {
    if (depth > deepestStructure) {
        throw Error("RecursionError", Text("these lists are nested more than {} deep.", deepestStructure));
    }
}

// Null for a leaf, as which a TensorShape counts.
const Values* nestedItems(const Value& value) {
    return &value.type() == &tensorShapeType ? nullptr : sequenceItems(value);
}

Value mapNested(const Value& structure, const std::function<Value(const Value&)>& change, bool inKeyOrder, int depth) {
    if (!structure.isObject()) {
        return change(structure);
    }
    requireShallow(depth);
    const auto mapped = [&](const Value& item) { return mapNested(item, change, inKeyOrder, depth + 1); };
    if (const Values* sequence = nestedItems(structure)) {
        Values items = *sequence;
        for (Value& item : items) {
            item = mapped(item);
        }
        return sequenceLike(structure, std::move(items));
    }
    if (const auto* dict = structure.as<script::Dict>()) {
        const Ref<script::Dict> copy = dict->emptyCopy();
        auto items = dict->items();
        if (inKeyOrder) {
            copy->update(structure);
            std::ranges::sort(items, {}, [](const auto& item) { return script::repr(item.first); });
        }
        for (const auto& [key, item] : items) {
            copy->set(key, mapped(item));
        }
        return copy;
    }
    if (const auto* slice = structure.as<script::Slice>()) {
        Value start = mapped(slice->start);
        Value stop = mapped(slice->stop);
        return makeRef<script::Slice>(std::move(start), std::move(stop), mapped(slice->step));
    }
    return change(structure);
}

bool areNestedAlike(const Value& one, const Value& other, const std::function<bool(const Value&, const Value&)>& fit,
                    int depth) {
    requireShallow(depth);
    const auto alike = [&](const Value& left, const Value& right) {
        return areNestedAlike(left, right, fit, depth + 1);
    };
    if (nestedItems(one) || nestedItems(other)) {
        return &one.type() == &other.type() && std::ranges::equal(*nestedItems(one), *nestedItems(other), alike);
    }
    const auto* first = one.as<script::Dict>();
    const auto* second = other.as<script::Dict>();
    if (first && second) {
        return first->size() == second->size() && std::ranges::all_of(first->items(), [&](const auto& item) {
                   return second->find(item.first) && alike(item.second, *second->find(item.first));
               });
    }
    return !first && !second && fit(one, other);
}

const Type contextScopeType{"contextlib._GeneratorContextManager"};

class ContextScope final : public script::Object {
public:
    ContextScope(std::function<Value()> enter, std::function<void()> exit)
        : Object(contextScopeType), enter_(std::move(enter)), exit_(std::move(exit)) {}

    Value enter() override { return enter_(); }
    void exit() override { exit_(); }

private:
    std::function<Value()> enter_;
    std::function<void()> exit_;
};

class Record final : public script::Tuple {
public:
    using Tuple::Tuple;

    std::string repr() override {
        const std::vector<std::string>& fields = static_cast<const RecordType&>(type()).fields;
        std::string text = type().name() + "(";
        for (std::size_t field = 0; field < fields.size(); ++field) {
            text += (field > 0 ? ", " : "") + fields[field] + "=" + script::repr(items()[field]);
        }
        return text + ")";
    }
};

} // namespace

Value mapStructure(const Value& structure, const std::function<Value(const Value&)>& change) {
    return mapNested(structure, change, false, 0);
}

Value mapInKeyOrder(const Value& structure, const std::function<Value(const Value&)>& change) {
    return mapNested(structure, change, true, 0);
}

Values leavesInKeyOrder(const Value& structure) {
    Values leaves;
    mapInKeyOrder(structure, [&](const Value& leaf) { return leaves.emplace_back(leaf); });
    return leaves;
}

bool nestAlike(const Value& one, const Value& other, const std::function<bool(const Value&, const Value&)>& fit) {
    return areNestedAlike(one, other, fit, 0);
}

Value sequenceLike(const Value& model, Values items) {
    const Type& type = model.type();
    if (&type == &script::List::scriptType) {
        return makeList(std::move(items));
    }
    if (&type != &script::Tuple::scriptType) {
        if (const auto* record = dynamic_cast<const RecordType*>(&type)) {
            return record->make(std::move(items));
        }
        if (type.find("_make")) {
            return script::callMethod(model, "_make", {makeTuple(std::move(items))});
        }
    }
    return makeTuple(std::move(items));
}

Values leavesOf(const Value& structure) {
    Values leaves;
    mapStructure(structure, [&](const Value& leaf) { return leaves.emplace_back(leaf); });
    return leaves;
}

Value makeScope(std::function<Value()> enter, std::function<void()> exit) {
    return makeRef<ContextScope>(std::move(enter), std::move(exit));
}

RecordType::RecordType(std::string qualifiedName, std::vector<std::string> names)
    : Type(
          std::move(qualifiedName),
          [this](TypeBuilder& type) {
              for (std::size_t field = 0; field < fields.size(); ++field) {
                  type.property(fields[field], [field](Call& c) { return c.self<script::Tuple>().items()[field]; });
              }
          },
          &script::Tuple::scriptType),
      fields(std::move(names)) {}

Value RecordType::make(Values items) const {
    return makeRef<Record>(std::move(items), *this);
}

} // namespace td::tf
