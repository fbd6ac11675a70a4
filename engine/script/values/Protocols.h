#pragma once

#include "engine/script/values/objects/Iterator.h"

// What Python's operators and built-in functions do to any value, raising Python's errors.
namespace td::script {

// "int", "Tensor"
const std::string& typeName(const Value& value);
bool isInstance(const Value& value, const Type& type);

Value getAttribute(const Value& target, Name name);
// Absent instead of an AttributeError.
Value findAttribute(const Value& target, Name name);
void setAttribute(const Value& target, Name name, const Value& value);
void deleteAttribute(const Value& target, Name name);
// dir(), sorted.
std::vector<std::string> attributeNames(const Value& target);

bool isCallable(const Value& value);
Value call(const Value& function, const Arguments& arguments);
Value call(const Value& function, std::initializer_list<Value> positional = {});
// target.name(...), which finds a script's override.
Value callMethod(const Value& target, Name name, const Arguments& arguments);
Value callMethod(const Value& target, Name name, std::initializer_list<Value> positional = {});

Value getItem(const Value& target, const Value& key);
void setItem(const Value& target, const Value& key, const Value& value);
void deleteItem(const Value& target, const Value& key);
std::int64_t length(const Value& value);
bool contains(const Value& container, const Value& item);
Ref<Iterator> iterate(const Value& iterable);
// Null instead of a TypeError.
Ref<Iterator> tryIterate(const Value& value);
// All the items of an iterable.
Values collect(const Value& iterable);

bool truth(const Value& value);
std::string repr(const Value& value);
std::string str(const Value& value);
// format(value, spec). For a 0-d tensor, pass on its number: format(Value(3.5), ".2f").
std::string format(const Value& value, std::string_view spec);
std::size_t hash(const Value& value);

Value binary(BinaryOperator operation, const Value& left, const Value& right);
Value inPlace(BinaryOperator operation, const Value& left, const Value& right);
Value unary(UnaryOperator operation, const Value& value);
// As containers compare: the same object, or the truth of ==.
bool equal(const Value& left, const Value& right);

// An int, a bool or __index__.
std::int64_t toIndex(const Value& value);
// A number or __float__; not a string.
double toDouble(const Value& value);
// The result of __index__ or its kin, or absent if the value has none.
Value tryConvert(const Value& value, Conversion conversion);

} // namespace td::script
