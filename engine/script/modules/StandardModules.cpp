#include "engine/script/modules/StandardModules.h"

#include "engine/script/Interpreter.h"
#include "engine/script/builtins/Builtins.h"

namespace td::script {

void addStandardModules(Interpreter& interpreter) {
    interpreter.addModule("builtins", defineBuiltins);
}

} // namespace td::script
