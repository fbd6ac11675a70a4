#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/objects/SetTable.h"

namespace td::script {

// A set or a frozenset.
class Set : public Object {
public:
    static const Type scriptType; // what the two have in common
    static const Type mutableType;
    static const Type frozenType;

    explicit Set(const Type& type = mutableType, SetTable table = {}) : Object(type), table_(std::move(table)) {}

    const SetTable& table() const { return *table_; }
    SetTable& edit() { return table_.edit(*this); }

    std::optional<std::int64_t> length() override { return table_->size(); }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override { return table_->contains(item); }
    std::string repr() override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    Value inPlace(BinaryOperator operation, const Value& other) override;
    void visitReferences(References& references) const override;

private:
    Journaled<SetTable> table_;
};

} // namespace td::script
