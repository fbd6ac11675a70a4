#include "engine/dialects/tf/core/Script.h"

namespace td::tf {
namespace {

constexpr int deepestStructure = 100;

Value mapNested(const Value& structure, const std::function<Value(const Value&)>& change, int depth) {
    if (depth > deepestStructure) {
        throw Error("RecursionError", Text("these lists are nested more than {} deep.", deepestStructure));
    }
    const auto mapped = [&](const Value& item) { return mapNested(item, change, depth + 1); };
    if (const Values* sequence = sequenceItems(structure)) {
        Values items = *sequence;
        for (Value& item : items) {
            item = mapped(item);
        }
        return structure.as<script::List>() ? makeList(std::move(items)) : makeTuple(std::move(items));
    }
    if (const auto* dict = structure.as<script::Dict>()) {
        const Ref<script::Dict> copy = dict->emptyCopy();
        for (const auto& [key, item] : dict->items()) {
            copy->set(key, mapped(item));
        }
        return copy;
    }
    if (const auto* slice = structure.as<script::Slice>()) {
        return makeRef<script::Slice>(mapped(slice->start), mapped(slice->stop), mapped(slice->step));
    }
    return change(structure);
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
    return mapNested(structure, change, 0);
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
