#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/objects/HashTable.h"

namespace td::script {

class Dict : public Object {
public:
    static const Type scriptType;
    // collections.OrderedDict: makeRef<Dict>(Dict::orderedType).
    static const Type orderedType;

    explicit Dict(const Type& type = scriptType) : Object(type) {}

    std::size_t size() const { return table().size(); }
    // Null if the key is missing.
    virtual const Value* find(const Value& key) const;
    virtual void set(const Value& key, Value value) { table_.edit(*this).set(key, std::move(value)); }
    // The value that it had, or absent.
    virtual Value erase(const Value& key) { return table_.edit(*this).erase(key); }
    virtual void clear() { replaceTable({}); }
    // A copy, in order.
    std::vector<std::pair<Value, Value>> items() const;
    // Adds the items of a dict, or an iterable of pairs.
    void update(const Value& source);
    // An empty dict of the same kind.
    virtual Ref<Dict> emptyCopy() const;

    virtual const HashTable& table() const { return *table_; }
    void replaceTable(HashTable table) { table_.edit(*this) = std::move(table); }
    // Itself, unless table() takes time.
    virtual Ref<Dict> toWalk() { return this; }

    Value getItem(const Value& key) override;
    bool setItem(const Value& key, const Value& value) override;
    bool deleteItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return size(); }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override { return find(item) != nullptr; }
    std::string repr() override;
    std::optional<std::size_t> hash() override { return std::nullopt; }
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    Value inPlace(BinaryOperator operation, const Value& other) override;
    void visitReferences(References& references) const override;

private:
    Journaled<HashTable> table_;
};

// The KeyError for a missing key.
[[noreturn]] void throwKeyError(const Value& key);

} // namespace td::script
