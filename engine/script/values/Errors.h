#pragma once

#include "engine/base/Error.h"

namespace td::script {

Error typeError(Text message);
Error valueError(Text message);
Error indexError(Text message);
Error syntaxError(Text message);
Error integerOverflow();

// What can be wrong with a call, worded alike for native functions and a script's own.
Error tooManyArguments(std::string_view function, std::size_t most, std::size_t given);
Error missingArgument(std::string_view function, std::string_view parameter);
Error repeatedArgument(std::string_view function, std::string_view parameter);
Error unknownKeyword(std::string_view function, std::string_view keyword, const std::vector<std::string>& known);

} // namespace td::script
