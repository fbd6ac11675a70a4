#pragma once

#include "engine/script/values/Value.h"

// The members of `object` and `type`, and how a `class` statement uses them.
namespace td::script {

class Dict;
class TypeBuilder;

void defineRoot(TypeBuilder& type);
void defineMetatype(TypeBuilder& type);

// class name(*bases, **keywords), whose body has left `members`. The keywords may name a metaclass.
Value buildClass(const std::string& name, const Values& bases, const Ref<Dict>& members, const Arguments& keywords);

} // namespace td::script
