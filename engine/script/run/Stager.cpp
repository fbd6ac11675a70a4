#include "engine/script/run/Stager.h"

#include "engine/script/run/Runtime.h"
#include "engine/script/values/objects/Iterator.h"

#include <algorithm>

namespace td::script {
namespace {

class Unusable final : public Object {
public:
    static const Type scriptType;

    explicit Unusable(Error error) : Object(scriptType), error_(std::move(error)) {}

    [[noreturn]] void refuse() const { throw Error(error_); }

    Value getAttribute(Name) override { refuse(); }
    bool isCallable() const override { return true; }
    Value call(const Arguments&) override { refuse(); }
    Value getItem(const Value&) override { refuse(); }
    std::optional<std::int64_t> length() override { refuse(); }
    Ref<Iterator> iterate() override { refuse(); }
    Value binary(BinaryOperator, const Value&, bool) override { refuse(); }
    Value unary(UnaryOperator) override { refuse(); }
    Value convert(Conversion) override { refuse(); }

private:
    Error error_;
};

const Type Unusable::scriptType{"Undefined"};

} // namespace

Stager::Scope::Scope(Interpreter& interpreter, Stager* stager)
    : interpreter_(interpreter), previous_(std::exchange(interpreter.runtime().stager, stager)) {}

Stager::Scope::~Scope() {
    interpreter_.runtime().stager = previous_;
}

Value makeUnusable(Error error) {
    return makeRef<Unusable>(std::move(error));
}

bool isUnusable(const Value& value) {
    return value.as<Unusable>() != nullptr;
}

void requireUsable(const Value& value) {
    if (const auto* unusable = value.as<Unusable>()) {
        unusable->refuse();
    }
}

bool isWatched(const Interpreter& interpreter, Name name) {
    const Runtime& runtime = interpreter.runtime();
    return !runtime.insideHook && std::ranges::count(runtime.watchedNames, name) > 0;
}

void reportAssignment(Interpreter& interpreter, const WatchedAssignment& assignment) {
    if (isWatched(interpreter, assignment.name)) {
        const Temporarily inHook(interpreter.runtime().insideHook, true);
        interpreter.runtime().host.assigned(assignment);
    }
}

bool isInsideHook(const Interpreter& interpreter) {
    return interpreter.runtime().insideHook;
}

} // namespace td::script
