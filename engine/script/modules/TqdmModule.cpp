#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"

// Tutorials wrap their loops in tqdm's progress bar. Ours passes the items on and draws nothing.
namespace td::script {
namespace {

class SilentBar final : public Instance {
public:
    Ref<Iterator> iterate() override { return script::iterate(wrapped()); }
    std::optional<std::int64_t> length() override { return script::length(wrapped()); }
    bool truth() override { return true; }
    Value enter() override { return this; }

private:
    Value wrapped() {
        requireStack();
        return script::getAttribute(this, "iterable");
    }
};

void defineSilentBar(TypeBuilder& type) {
    type.subclassable<SilentBar>();
    type.method(
        "__init__", "self, iterable=None, desc=None, total=None, **kwargs",
        [](Call& c) -> Value {
            setAttribute(c[0], "iterable", c[1]);
            return {};
        },
        "Goes through the items, without drawing a progress bar.");
    for (const char* name : {"update", "close", "refresh", "set_description", "set_postfix", "set_postfix_str"}) {
        type.method(name, "self, *args, **kwargs", [](Call&) -> Value { return {}; });
    }
    type.function("write", "s", [](Call& c) -> Value {
        c.interpreter().write(Stream::Output, c.text(0) + '\n');
        return {};
    });
}

const Type silentBarType{"tqdm.std.tqdm", defineSilentBar};

void offerSilentBar(ModuleBuilder& module) {
    module.type(silentBarType);
    module.function("trange", "*args, **kwargs", [](Call& c) {
        const Value range = getAttribute(c.interpreter().builtins(), "range");
        return call(silentBarType, {call(range, Arguments{c.rest()})});
    });
}

} // namespace

void defineTqdmModule(ModuleBuilder& module) {
    offerSilentBar(module);
    module.submodule("auto", offerSilentBar);
    module.submodule("notebook", offerSilentBar);
}

} // namespace td::script
