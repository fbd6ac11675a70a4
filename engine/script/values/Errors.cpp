#include "engine/script/values/Errors.h"

#include "engine/script/values/text/Spelling.h"

namespace td::script {

Error typeError(Text message) {
    return {"TypeError", std::move(message)};
}

Error valueError(Text message) {
    return {"ValueError", std::move(message)};
}

Error indexError(Text message) {
    return {"IndexError", std::move(message)};
}

Error syntaxError(Text message) {
    return {"SyntaxError", std::move(message)};
}

Error integerOverflow() {
    return Error("OverflowError", "this integer does not fit in 64 bits, which is TensorDesk's limit.")
        .withHint("Use a float for larger numbers, as in 2.0 ** 100.");
}

Error tooManyArguments(std::string_view function, std::size_t most, std::size_t given) {
    return typeError(Text("{}() takes at most {} positional argument(s), but got {}.", function, most, given));
}

Error missingArgument(std::string_view function, std::string_view parameter) {
    return typeError(Text("{}() is missing the argument '{}'.", function, parameter));
}

Error repeatedArgument(std::string_view function, std::string_view parameter) {
    return typeError(Text("{}() got multiple values for the argument '{}'.", function, parameter));
}

Error unknownKeyword(std::string_view function, std::string_view keyword, const std::vector<std::string>& known) {
    return typeError(Text("{}() got an unexpected keyword argument '{}'.", function, keyword))
        .withHint(spellingHint(keyword, known));
}

} // namespace td::script
