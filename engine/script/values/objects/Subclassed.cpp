#include "engine/script/values/objects/Subclassed.h"

#include "engine/script/values/Attributes.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/Recipe.h"

namespace td::script {

Value allocateSubclassed(const Type& type, const Value& content) {
    const Type* native = type.isScriptClass() ? type.base() : nullptr;
    const Member* maker = native ? native->findOwn("__new__"_name) : nullptr;
    RecipeParts::require(maker && native != &Type::root && native != &Type::scriptType);
    const Values arguments = native->find("_fields"_name) ? collect(content) : Values{content};
    return callWithFirst(maker->value, type, {arguments});
}

} // namespace td::script
