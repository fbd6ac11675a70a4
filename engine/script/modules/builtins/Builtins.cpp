#include "engine/script/modules/builtins/Builtins.h"

#include "engine/script/binding/CallDescription.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/AbsentImports.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/run/Node.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/LiveDict.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/SequenceParts.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/text/Codec.h"
#include "engine/script/values/text/Templates.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

#include <set>

namespace td::script {
namespace {

Value printValues(Call& c) {
    std::string text;
    for (const Value& value : c.rest()) {
        text += &value == c.rest().data() ? "" : c.has("sep") ? c.text("sep") : " ";
        appendText(text, str(value));
    }
    text += c.has("end") ? c.text("end") : "\n";
    const Value file = c.has("file") ? c["file"] : getAttribute(c.interpreter().importModule("sys"), "stdout"_name);
    if (!file.isNone()) {
        callMethod(file, "write"_name, {std::move(text)});
    }
    if (!file.isNone() && truth(c["flush"])) {
        callMethod(file, "flush"_name);
    }
    return {};
}

Value typedLine(Call& c) {
    const std::optional<std::string> line = c.interpreter().runtime().host.readLine(str(c[0]));
    if (!line) {
        throw Error("EOFError", Text("input() got no line."));
    }
    std::string bytes = *line;
    return Codec("UTF-8", "replace").decode(bytes, true);
}

bool derivesFromAny(const Type& type, const Value& classes, const Call& c) {
    if (const auto* tuple = classes.as<Tuple>()) {
        const NestingLevel level;
        for (const Value& one : tuple->items()) {
            if (derivesFromAny(type, one, c)) {
                return true;
            }
        }
        return false;
    }
    if (!classes.as<Type>()) {
        refuseIfAbsentImport(classes);
        throw typeError(
            Text("{}() needs a class or a tuple of classes, not '{}'.", c.functionName(), typeName(classes)));
    }
    if (const Value answer = callSpecial(classes, "__subclasscheck__"_name, {type}); !answer.isAbsent()) {
        return truth(answer);
    }
    return type.listsAncestor(*classes.as<Type>());
}

// A native class may choose its instances itself, as torch.FloatTensor does by dtype.
bool isInstanceOfAny(const Value& value, const Value& classes, const Call& c) {
    if (const auto* tuple = classes.as<Tuple>()) {
        const NestingLevel level;
        return std::ranges::any_of(tuple->items(), [&](const Value& one) { return isInstanceOfAny(value, one, c); });
    }
    const Name check = "__instancecheck__"_name;
    const Type* type = Type::of(classes);
    if (const Value answer = type ? callSpecial(classes, check, {value}) : Value::absent(); !answer.isAbsent()) {
        return truth(answer);
    }
    if (const Member* own = type && !type->isScriptClass() ? type->findOwn(check) : nullptr) {
        return truth(call(own->value, {value}));
    }
    // Numbers are no objects here, so IntEnum cannot derive from int. It says so instead.
    const Member* likeness = findOverride(value, "_counts_as_"_name);
    return (likeness && likeness->value.is(classes)) || derivesFromAny(value.type(), classes, c);
}

// For classes that leave the answer to their ancestors.
Value isPlainlyInstance(ValueSpan given) {
    if (given.size() != 2 || findOverride(given[0], "_counts_as_"_name)) {
        return Value::absent();
    }
    const Tuple* several = given[1].exactly<Tuple>();
    for (const Value& one : several ? ValueSpan(several->items()) : given.subspan(1)) {
        const Type* type = one.exactly<Type>();
        if (!type || (!type->isScriptClass() && type->members().find("__instancecheck__"_name))) {
            return Value::absent();
        }
        if (type == &given[0].type() || given[0].type().listsAncestor(*type)) {
            return true;
        }
    }
    return false;
}

Value attributeOrDefault(Call& c) {
    Value found = c.given(2) ? findAttribute(c[0], c.text(1)) : getAttribute(c[0], c.text(1));
    return found.isAbsent() ? c[2] : found;
}

const Frame& callingFrame(const Call& c) {
    const Frame* frame = c.interpreter().runtime().frame;
    if (!frame) {
        throw notSupported(c.functionName() + "()");
    }
    return *frame;
}

Value globalsOfCaller(Call& c) {
    return attributesAsDict(callingFrame(c).scope.program.module());
}

// Inside a function it is a copy, as in Python.
Value localsOfCaller(Call& c) {
    const Frame* frame = &callingFrame(c);
    while (frame->scope.kind == Scope::Kind::Comprehension && frame->caller) {
        frame = frame->caller;
    }
    const Scope& scope = frame->scope;
    if (scope.kind == Scope::Kind::TopLevel) {
        return attributesAsDict(scope.program.module());
    }
    const auto locals = makeRef<Dict>();
    for (std::size_t slot = 0; slot < scope.slotCount; ++slot) {
        const auto* cell = dynamic_cast<const Cell*>(frame->slots[slot].object());
        if (const Value& value = cell ? *cell->value : frame->slots[slot]; !value.isAbsent()) {
            const std::size_t own = scope.locals.size();
            locals->set((slot < own ? scope.locals[slot] : scope.capturedNames()[slot - own]).text(), value);
        }
    }
    return locals;
}

Value directoryOf(Call& c) {
    if (!c.given(0)) {
        return makeList(sortedValues(collect(localsOfCaller(c)), {}, false));
    }
    const std::vector<std::string> listed = attributeNames(c[0]);
    std::set<std::string> names(listed.begin(), listed.end());
    for (const char* name : {"__call__", "__contains__", "__delitem__", "__eq__", "__getitem__", "__hash__", "__iter__",
                             "__len__", "__ne__", "__repr__", "__setitem__", "__str__"}) {
        if (!Type::of(c[0]) && hasHook(c[0], name)) {
            names.insert(name);
        }
    }
    return makeList(Values(names.begin(), names.end()));
}

Value identityOf(Call& c) {
    return c[0].isObject() ? reinterpret_cast<std::size_t>(c[0].object())
                           : (hash(c[0]) << 4 ^ reinterpret_cast<std::size_t>(&c[0].type())) >> 1;
}

Value codeOfCharacter(Call& c) {
    if (!(c[0].as<Str>() || c[0].as<Bytes>()) || length(c[0]) != 1) {
        throw c.wrongType(0, "a single character");
    }
    std::size_t at = 0;
    return c[0].as<Bytes>() ? getItem(c[0], 0) : Value(nextCharacter(c.text(0), at));
}

void addTextBuiltins(ModuleBuilder& m) {
    m.function("print", "*values, sep=' ', end='\\n', file=None, flush=False", printValues,
               "Shows the values on one line.");
    m.function(
        "repr", "object, /", [](Call& c) -> Value { return repr(c[0]); }, "The value as it would be written in code.");
    m.function("input", "prompt='', /", typedLine, "Asks for a line of text.");
    m.function("ascii", "object, /", [](Call& c) -> Value { return formatField(c[0], 'a', ""); });
    m.function("format", "value, format_spec='', /", [](Call& c) -> Value { return format(c[0], c.text(1)); });
    m.function("ord", "character, /", codeOfCharacter);
    m.shortcut("ord", [](ValueSpan given) {
        const Str* text = given.size() == 1 ? given[0].exactly<Str>() : nullptr;
        std::size_t at = 0;
        return text && text->characterCount() == 1 ? nextCharacter(text->text(), at) : Value::absent();
    });
    m.function("chr", "code, /", [](Call& c) -> Value { return format(c.integer(0), "c"); });
}

void addObjectBuiltins(ModuleBuilder& m) {
    m.function(
        "isinstance", "object, classinfo, /", [](Call& c) -> Value { return isInstanceOfAny(c[0], c[1], c); },
        "Whether a value is of this class, or of one derived from it.");
    m.shortcut("isinstance", isPlainlyInstance);
    m.function("issubclass", "cls, classinfo, /",
               [](Call& c) -> Value { return derivesFromAny(c.object<Type>(0), c[1], c); });
    m.function("callable", "object, /", [](Call& c) -> Value { return isCallable(c[0]); });
    m.function("getattr", "object, name, default=None, /", attributeOrDefault);
    m.function("hasattr", "object, name, /",
               [](Call& c) -> Value { return !findAttribute(c[0], c.text(1)).isAbsent(); });
    m.function("setattr", "object, name, value, /", [](Call& c) -> Value {
        setAttribute(c[0], c.text(1), c[2]);
        return {};
    });
    m.function("delattr", "object, name, /", [](Call& c) -> Value {
        deleteAttribute(c[0], c.text(1));
        return {};
    });
    m.function("vars", "object=None, /",
               [](Call& c) { return c.given(0) ? getAttribute(c[0], "__dict__") : localsOfCaller(c); });
    m.function("globals", "", globalsOfCaller, "The variables of this module, as a dict that can change them.");
    m.function("locals", "", localsOfCaller, "The variables of this function, as a dict.");
    m.function("dir", "object=None, /", directoryOf, "The names of a value's attributes.");
    m.function(
        "help", "object, /",
        [](Call& c) -> Value {
            c.interpreter().write(Stream::Output, helpOn(c[0]));
            return {};
        },
        "Shows how to call a function, or what a class or a module offers.");
    m.function("id", "object, /", identityOf, "A number that tells this object from all others.");
    m.function("hash", "object, /", [](Call& c) -> Value { return hash(c[0]); });
}

void addForeignSpellings(ModuleBuilder& m) {
    constexpr std::pair<const char*, const char*> spellings[] = {
        {"true", "True"}, {"false", "False"}, {"null", "None"}, {"xrange", "range"}, {"this", "self"}};
    for (const auto& [foreign, ours] : spellings) {
        m.misspelling(foreign, Text("Did you mean {}?", ours));
    }
    constexpr std::pair<const char*, const char*> imports[] = {{"np", "import numpy as np"},
                                                               {"pd", "import pandas as pd"},
                                                               {"display", "from IPython.display import display"},
                                                               {"tf", "import tensorflow as tf"},
                                                               {"plt", "import matplotlib.pyplot as plt"},
                                                               {"nn", "import torch.nn as nn"},
                                                               {"optim", "import torch.optim as optim"},
                                                               {"F", "import torch.nn.functional as F"}};
    for (const auto& [name, statement] : imports) {
        m.misspelling(name, Text("Import it first: {}", statement));
    }
}

} // namespace

void defineBuiltins(ModuleBuilder& builtins) {
    for (const Type* type :
         {&Type::root, &Type::scriptType, &boolType, &intType, &floatType, &Complex::scriptType, &Str::scriptType,
          &Bytes::scriptType, &List::scriptType, &Tuple::scriptType, &Dict::scriptType, &Set::mutableType,
          &Set::frozenType, &Range::scriptType, &Slice::scriptType, &Super::scriptType, &Descriptor::propertyType,
          &Descriptor::staticMethodType, &Descriptor::classMethodType}) {
        builtins.type(*type);
    }
    builtins.value("__name__", "__main__");
    builtins.value("Ellipsis", ellipsis());
    builtins.value("NotImplemented", notImplemented());
    addOpen(builtins);
    addTextBuiltins(builtins);
    addObjectBuiltins(builtins);
    addIterationBuiltins(builtins);
    addNumberBuiltins(builtins);
    addBuiltinExceptions(builtins);
    addForeignSpellings(builtins);
    builtins.function(
        "exit", "code=None", [](Call& c) { return callMethod(c.interpreter().importModule("sys"), "exit", {c[0]}); },
        "Ends the script, by raising SystemExit.");
    builtins.alias("quit", "exit");
    builtins.lacks("eval exec compile breakpoint bytearray memoryview "
                   "__import__ aiter anext");
}

} // namespace td::script
