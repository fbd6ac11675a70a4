#include "engine/script/values/objects/Str.h"
#include "engine/script/values/text/Unicode.h"

namespace td::script {

Value::Value(std::string text)
    : Value(text.size() == 1 ? Value(std::string_view(text)) : Value(makeRef<Str>(std::move(text)))) {}

Value::Value(std::string_view text) : Value(makeText(text, countCharacters(text))) {}

} // namespace td::script
