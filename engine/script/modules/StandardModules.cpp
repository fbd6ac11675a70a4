#include "engine/script/modules/StandardModules.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Advice.h"
#include "engine/script/host/Importing.h"
#include "engine/script/modules/builtins/Builtins.h"
#include "engine/script/run/ScriptModule.h"

namespace td::script {
namespace {

const Type typeHintType{"typing._SpecialForm"};

// A name such as Optional, or a feature of __future__. Annotations are never evaluated, so it only has to survive being
// put in an alias.
class TypeHint final : public Object {
public:
    explicit TypeHint(std::string text) : Object(typeHintType), text_(std::move(text)) {}

    Value getItem(const Value& /*key*/) override { return this; }
    Value binary(BinaryOperator operation, const Value& /*other*/, bool /*reflected*/) override {
        return operation == BinaryOperator::Or ? this : Value::absent();
    }
    std::string repr() override { return text_; }

private:
    std::string text_;
};

void defineTypingModule(ModuleBuilder& module) {
    for (const std::string name :
         {"Any", "Callable", "ClassVar", "Dict", "Final", "Iterable", "Iterator", "List", "Literal", "Mapping",
          "Optional", "Generator", "NoReturn", "Self", "Sequence", "Set", "Tuple", "Type", "Union"}) {
        module.value(name, makeRef<TypeHint>("typing." + name));
    }
    module.value("TYPE_CHECKING", false);
    module.fromLibrary("_typing", "Generic NamedTuple NewType Protocol TypeVar TypedDict cast final overload");
}

// All of these are already how Python 3 behaves.
void defineFutureModule(ModuleBuilder& module) {
    for (const char* name : {"absolute_import", "annotations", "division", "generators", "nested_scopes",
                             "print_function", "unicode_literals", "with_statement"}) {
        module.value(name, makeRef<TypeHint>(std::string("__future__.") + name));
    }
}

// The frameworks' warnings are notes here. Only a filter for all of them changes which are shown.
Value hideWarnings(Call& c) {
    const std::size_t action = c.choice(0, {"error", "ignore", "always", "default", "module", "once"});
    if (action == 0) {
        throw notSupported("warnings.filterwarnings('error')");
    }
    const Value& category = c["category"];
    const bool coversAll = !c.given("category") || category.is(builtinException("Warning")) ||
                           category.is(builtinException("UserWarning"));
    if (coversAll && !(c.declares("message") && (c.given("message") || c.given("module")))) {
        c.interpreter().state<Advice>().hidesWarnings = action == 1;
    }
    return {};
}

void defineWarningsModule(ModuleBuilder& module) {
    module.function("filterwarnings", "action, message='', category=Warning, module='', lineno=0, append=False",
                    hideWarnings);
    module.function("simplefilter", "action, category=Warning, lineno=0, append=False", hideWarnings);
    module.function("_hides_all", "hides=None", [](Call& c) -> Value {
        bool& hides = c.interpreter().state<Advice>().hidesWarnings;
        return std::exchange(hides, c.has(0) ? c.boolean(0) : hides);
    });
    module.fromLibrary("_warning_messages", "catch_warnings resetwarnings warn");
    module.lacks("formatwarning showwarning warn_explicit");
}

void defineImportlibModule(ModuleBuilder& module) {
    module.function(
        "import_module", "name, !package=None", [](Call& c) { return c.interpreter().importModule(c.text(0)); },
        "Imports a module whose name is a string.");
    module.function(
        "reload", "module",
        [](Call& c) -> Value {
            if (auto* own = Value(c.object<Module>(0)).as<ScriptModule>(); own && !own->file.empty()) {
                reloadModule(c.interpreter().runtime(), *own);
            }
            return c[0];
        },
        "Runs a module of your own again, after its file has changed.");
    module.lacks("invalidate_caches machinery metadata resources util");
}

} // namespace

void addStandardModules(Interpreter& interpreter) {
    interpreter.addModule("__future__", defineFutureModule);
    interpreter.addModule("_csharp", defineCSharpArithmetic);
    interpreter.addModule("_files", defineFilesModule);
    interpreter.addModule("_library", defineLibrarySupport);
    interpreter.addModule("argparse", defineArgparseModule);
    interpreter.addModule("builtins", defineBuiltins);
    interpreter.addModule("collections", defineCollectionsModule);
    interpreter.addModule("copy", defineCopyModule);
    interpreter.addModule("csv", defineCsvModule);
    interpreter.addModule("functools", defineFunctoolsModule);
    interpreter.addModule("gc", defineGcModule);
    interpreter.addModule("importlib", defineImportlibModule);
    interpreter.addModule("io", defineIoModule);
    interpreter.addModule("itertools", defineItertoolsModule);
    interpreter.addModule("json", defineJsonModule);
    interpreter.addModule("math", defineMathModule);
    interpreter.addModule("random", defineRandomModule);
    interpreter.addModule("re", defineReModule);
    interpreter.addModule("sys", defineSysModule);
    interpreter.addModule("time", defineTimeModule);
    interpreter.addModule("typing", defineTypingModule);
    interpreter.addModule("unicodedata", defineUnicodeDataModule);
    interpreter.addModule("warnings", defineWarningsModule);
}

} // namespace td::script
