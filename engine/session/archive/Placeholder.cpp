#include "engine/session/archive/Placeholder.h"

#include "engine/script/binding/Native.h"
#include "engine/script/values/Arithmetic.h"

namespace td::archive {

const script::Type Placeholder::scriptType{"NotSaved"};

void Placeholder::refuse(const char* className) const {
    throw Error(className, Text("this was a {}, which the saved workspace could not hold.", missingType))
        .withHint(Text("Make it again; File > Run history again shows how it was made."));
}

script::Value Placeholder::getAttribute(script::Name name) {
    if (!name.text().starts_with('_')) {
        refuse("AttributeError");
    }
    return script::Value::absent();
}

Ref<script::Iterator> Placeholder::iterate() {
    refuse();
}

script::Value Placeholder::binary(script::BinaryOperator operation, const script::Value& /*other*/,
                                  bool /*reflected*/) {
    if (!script::isEquality(operation)) {
        refuse();
    }
    return script::Value::absent();
}

} // namespace td::archive
