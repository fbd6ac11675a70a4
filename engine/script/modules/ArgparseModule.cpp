#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Errors.h"

#include <algorithm>

// A script has no command line here, so a parser gives each option its default.
namespace td::script {
namespace {

class OptionValues final : public Instance {
public:
    std::string repr() override {
        requireStack();
        std::string inside;
        for (const Attribute& each : Attributes(attributes())) {
            inside += fmt::format("{}{}={}", inside.empty() ? "" : ", ", each.name.text(), script::repr(each.value));
        }
        return "Namespace(" + inside + ')';
    }
};

Value setEachKeyword(const Value& target, const Call& c) {
    for (const Call::Keyword& keyword : c.extraKeywords()) {
        setAttribute(target, keyword.name, keyword.value);
    }
    return {};
}

const Type optionValuesType{"argparse.Namespace", [](TypeBuilder& type) {
                                type.subclassable<OptionValues>();
                                type.method("__init__", "self, **kwargs",
                                            [](Call& c) { return setEachKeyword(c[0], c); });
                            }};

// From the first long flag, or else the first: "--batch-size" is batch_size.
std::string optionNameOf(const Call& c) {
    std::string chosen;
    for (const Value& flag : c.rest()) {
        const std::string text = str(flag);
        if (!text.starts_with('-') || c.boolean("required")) {
            throw valueError(Text("the argument {} must be given, and a script has no command line here.", text))
                .withHint(Text("Make it an option with a default."));
        }
        chosen = chosen.empty() || (text.starts_with("--") && !chosen.starts_with("--")) ? text : chosen;
    }
    if (chosen.find_first_not_of('-') == std::string::npos) {
        throw typeError(Text("add_argument() needs the option's name, such as '--epochs'."));
    }
    std::string name = chosen.substr(chosen.find_first_not_of('-'));
    std::ranges::replace(name, '-', '_');
    return c.has("dest") ? c.text("dest") : name;
}

Value addOption(Call& c) {
    const std::string action = c.has("action") ? str(c["action"]) : "store";
    Value value = c["default"];
    if (!c.given("default") && (action == "store_true" || action == "store_false")) {
        value = action == "store_false";
    } else if (value.as<Str>() && c.has("type")) {
        value = call(c["type"], {value});
    }
    setAttribute(getAttribute(c[0], "_defaults"), std::string_view(optionNameOf(c)), value);
    return {};
}

Value parsedOptions(Call& c) {
    if (c.has("args") && length(c["args"]) > 0) {
        throw notSupported(Text("parsing a list of arguments"));
    }
    Value parsed = call(optionValuesType);
    const Value defaults = getAttribute(c[0], "_defaults");
    for (const Instance::Attribute& each :
         Instance::of(defaults) ? Instance::of(defaults)->attributes() : Instance::Attributes()) {
        setAttribute(parsed, each.name, each.value);
    }
    return parsed;
}

void defineOptionParser(TypeBuilder& type) {
    type.subclassable<Instance>();
    type.method("__init__", "self, prog=None, usage=None, description=None, epilog=None, add_help=True",
                [](Call& c) -> Value {
                    setAttribute(c[0], "_defaults", call(optionValuesType));
                    return {};
                });
    type.method("add_argument",
                "self, *names, action=None, nargs=None, const=None, default=None, type=None, choices=None, "
                "required=False, help=None, metavar=None, dest=None",
                addOption);
    type.method("set_defaults", "self, **kwargs",
                [](Call& c) { return setEachKeyword(getAttribute(c[0], "_defaults"), c); });
    type.method("parse_args", "self, args=None", parsedOptions,
                "Each option's default, since there is no command line.");
    type.method("parse_known_args", "self, args=None",
                [](Call& c) { return makeTuple({parsedOptions(c), makeList()}); });
    type.lacks("add_argument_group add_mutually_exclusive_group add_subparsers error print_help");
}

const Type optionParserType{"argparse.ArgumentParser", defineOptionParser};

} // namespace

void defineArgparseModule(ModuleBuilder& module) {
    module.type(optionParserType);
    module.type(optionValuesType);
    module.lacks("Action ArgumentDefaultsHelpFormatter BooleanOptionalAction FileType RawTextHelpFormatter");
}

} // namespace td::script
