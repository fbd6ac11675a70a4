#pragma once

#include "engine/script/values/Type.h"

// The steps of attribute look-up, for the parts of the interpreter that take short cuts through it.
namespace td::script {

// findAttribute, given what target.type().find(name) returns.
Value attributeThrough(const Member* member, const Value& target, Name name);
// Whether target.name(...) is a call of `member` with the target first.
bool isPlainMethod(const Member* member, const Value& target, Name name);

// What a member of its type is when reached through `receiver`.
Value bindMember(const Member& member, const Value& receiver);
Value callMember(const Member& member, const Value& receiver, const Arguments& arguments);
Value callWithFirst(const Value& function, const Value& first, const Arguments& arguments);

// setAttribute and deleteAttribute, without asking a script's __setattr__ or __delattr__.
void storeAttribute(const Value& target, Name name, const Value& value);
void removeAttribute(const Value& target, Name name);

// An AttributeError with a spelling hint, or the error for a real name that we lack.
Error missingAttribute(const Value& target, Name name);

// The __special__ method that runs one of Object's hooks, or null if the name is none.
const Member* hookMethod(Name name);
// Whether `target` seems to support that hook.
bool hasHook(const Value& target, Name name);

} // namespace td::script
