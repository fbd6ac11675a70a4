#pragma once

#include "engine/script/binding/Native.h"

// What every file of this dialect uses of the script language.
namespace td::tf {

using script::Call;
using script::makeList;
using script::makeTuple;
using script::ModuleBuilder;
using script::sequenceItems;
using script::Type;
using script::TypeBuilder;
using script::Value;
using script::Values;

// The current interpreter's T.
template <class T>
T& stateOf() {
    return script::Interpreter::current().state<T>();
}

// The same nesting of lists, tuples, dicts and slices, with `change` applied to all else.
Value mapStructure(const Value& structure, const std::function<Value(const Value& leaf)>& change);
Values leavesOf(const Value& structure);
// These take a dict's items in the order of their keys, as TensorFlow does, so that equal dicts line up.
Value mapInKeyOrder(const Value& structure, const std::function<Value(const Value& leaf)>& change);
Values leavesInKeyOrder(const Value& structure);
// Whether both have one nesting, and each pair of leaves fits.
bool nestAlike(const Value& one, const Value& other, const std::function<bool(const Value&, const Value&)>& fit);
// A list, tuple or named tuple of the same kind as `model`.
Value sequenceLike(const Value& model, Values items);

// An object for a `with` statement, whose `as` value is what `enter` returns.
Value makeScope(std::function<Value()> enter, std::function<void()> exit);

// A kind of tuple that prints as "Unique(y=..., idx=...)". It lives in static storage.
class RecordType final : public Type {
public:
    RecordType(std::string qualifiedName, std::vector<std::string> fields);

    Value make(Values items) const;

    const std::vector<std::string> fields;
};

} // namespace td::tf
