#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Value.h"

namespace td::script {

class TypeBuilder;

class List : public Object {
public:
    static const Type scriptType;

    explicit List(Values items = {}) : Object(scriptType), items_(std::move(items)) {}

    // Running script code may change the list, so do not hold on to these across a call.
    const Values& items() const { return *items_; }
    Values& edit() { return items_.edit(*this); }
    // For a change that stores nothing but `stored`. The cycle collector need not hear of a list of numbers.
    Values& editFor(const Value& stored) {
        if (stored.isCounted()) {
            mayJoinCycle();
        }
        return items_.edit<Counted>(*this);
    }

    Value getItem(const Value& key) override;
    bool setItem(const Value& key, const Value& value) override;
    bool deleteItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return items_->size(); }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    std::string repr() override;
    std::optional<std::size_t> hash() override { return std::nullopt; }
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    Value inPlace(BinaryOperator operation, const Value& other) override;
    void visitReferences(References& references) const override;

private:
    Journaled<Values> items_;
};

// A kind of tuple, such as torch.Size, is a subclass with a Type whose base is Tuple::scriptType.
class Tuple : public Object {
public:
    static const Type scriptType;

    explicit Tuple(Values items = {}, const Type& type = scriptType) : Object(type), items_(std::move(items)) {}

    const Values& items() const { return items_; }

    Value getItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return items_.size(); }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    std::string repr() override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    void visitReferences(References& references) const override;

protected:
    // The result of slicing, + and *: by default a plain tuple.
    virtual Value derived(Values items) const;

private:
    Values items_;
};

// Gives a kind of tuple a property for each item.
void defineTupleFields(TypeBuilder& type, std::initializer_list<std::string_view> fields);

Value makeList(Values items = {});
Value makeTuple(Values items = {});

// The items of a list or a tuple; null for anything else.
const Values* sequenceItems(const Value& value);

} // namespace td::script
