#include "engine/dialects/common/Surroundings.h"

#include "engine/script/host/Interpreter.h"

namespace td::dialects {
namespace {

struct SurroundingsLink : Counted {
    Surroundings* surroundings = nullptr;
};

} // namespace

void setSurroundings(script::Interpreter& interpreter, Surroundings& surroundings) {
    interpreter.state<SurroundingsLink>().surroundings = &surroundings;
}

Surroundings& surroundings() {
    return *script::Interpreter::current().state<SurroundingsLink>().surroundings;
}

} // namespace td::dialects
