#include "engine/script/values/objects/RootTypes.h"

#include "engine/script/binding/Native.h"
#include "engine/script/run/Node.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/LiveDict.h"
#include "engine/script/values/objects/ScriptClass.h"

namespace td::script {
namespace {

Value attributesOfReceiver(Call& c) {
    const bool hasOnlySlots = isScripted(c[0]) && static_cast<const ScriptClass&>(c[0].type()).hasOnlySlots();
    Value dict = hasOnlySlots ? Value::absent() : attributesAsDict(c[0]);
    if (dict.isAbsent()) {
        throw Error("AttributeError", Text("'{}' object has no attribute '{}'.", typeName(c[0]), "__dict__"));
    }
    return dict;
}

Value replaceAttributes(Call& c) {
    if (!c[0].is(c[1]) || !c[0].as<Dict>() || !Instance::attributesOf(c[0])) {
        throw notSupported(Text("Replacing __dict__")).withHint("Write self.__dict__.update(...) instead.");
    }
    Instance::attributesOf(c[0])->setAttribute("__dict__"_name, true);
    return {};
}

Value newObject(Call& c) {
    const Type& type = c.object<Type>(0);
    const Ref<Instance> instance = type.allocate();
    if (!instance) {
        throw typeError(Text("cannot create '{}' objects by calling the class.", type.qualifiedName()));
    }
    return instance;
}

const Type& mostDerivedMetaclass(const Type& wanted, const Values& bases) {
    const Type* chosen = &wanted;
    for (const Value& base : bases) {
        if (Type::of(base) && base.type().derivesFrom(*chosen)) {
            chosen = &base.type();
        } else if (Type::of(base) && !chosen->derivesFrom(base.type())) {
            throw typeError(Text("the metaclasses {} and {} cannot be combined.", chosen->name(), base.type().name()));
        }
    }
    return *chosen;
}

// type.__new__(metaclass, name, bases, members, **keywords)
Value newClass(Call& c) {
    const Type& metaclass = Type::scriptType.requireBaseOf(c[0]);
    const Values& bases = c.object<Tuple>(2).items();
    const Dict& members = c.object<Dict>(3);
    const auto textOf = [&](const char* key, const std::string& otherwise) {
        const Value* value = members.find(key);
        return value ? str(*value) : otherwise;
    };
    const Ref<ScriptClass> made =
        ScriptClass::make(textOf("__qualname__", c.text(1)), bases, textOf("__module__", "__main__"));
    made->setMetaclass(mostDerivedMetaclass(metaclass, bases));
    made->setAttribute("__doc__"_name, {});
    for (const auto& [key, value] : members.items()) {
        const Name name = str(key);
        if (auto* cell = dynamic_cast<Cell*>(value.object())) {
            cell->value.edit(*cell) = made;
        } else if (name != "__qualname__"_name && name != "__module__"_name) {
            made->setAttribute(name, value);
        }
    }
    const Arguments keywords{c.arguments().keywordValues(), c.arguments().keywords};
    callMethod(makeRef<Super>(made, made), "__init_subclass__"_name, keywords);
    return made;
}

std::string moduleOfType(const Type& type) {
    if (type.isScriptClass()) {
        return static_cast<const ScriptClass&>(type).moduleName();
    }
    const std::size_t dot = type.qualifiedName().rfind('.');
    return dot == std::string::npos ? "builtins" : type.qualifiedName().substr(0, dot);
}

Values lookupOrderOf(const Call& c) {
    const std::vector<const Type*> order = c.self<Type>().lookupOrder();
    return {order.begin(), order.end()};
}

Value basesOf(Call& c) {
    const Type& type = c.self<Type>();
    return makeTuple(type.isScriptClass() ? static_cast<const ScriptClass&>(type).bases()
                     : type.base()        ? Values{type.base()}
                                          : Values());
}

} // namespace

void defineRoot(TypeBuilder& type) {
    type.subclassable<Instance>();
    type.function("__new__", "cls, /, *args, **kwargs", newObject);
    type.method("__init__", "self", [](Call&) -> Value { return {}; });
    type.classMethod("__init_subclass__", "cls", [](Call&) -> Value { return {}; });
    type.property("__class__", [](Call& c) -> Value { return c[0].type(); });
    type.property("__dict__", attributesOfReceiver, replaceAttributes);
}

void defineMetatype(TypeBuilder& type) {
    type.constructor(
        "object, bases=None, members=None, /",
        [](Call& c) -> Value {
            return c.given(1) ? buildClass(c.text(0), c.object<Tuple>(1).items(), &c.object<Dict>(2), {})
                              : Value(c[0].type());
        },
        "The class of a value.");
    type.function("__new__", "cls, name, bases, members, /, **keywords", newClass);
    type.method("__init__", "self, /, *args, **kwargs", [](Call&) -> Value { return {}; });
    type.classMethod("__init_subclass__", "cls", [](Call&) -> Value { return {}; });
    type.property("__name__", [](Call& c) -> Value { return c.self<Type>().name(); });
    type.property("__qualname__", [](Call& c) -> Value {
        const Type& described = c.self<Type>();
        return described.isScriptClass() ? described.qualifiedName().substr(moduleOfType(described).size() + 1)
                                         : described.name();
    });
    type.property("__module__", [](Call& c) -> Value { return moduleOfType(c.self<Type>()); });
    type.property("__class__", [](Call& c) -> Value { return c[0].type(); });
    type.property("__mro__", [](Call& c) { return makeTuple(lookupOrderOf(c)); });
    type.method("mro", "self", [](Call& c) { return makeList(lookupOrderOf(c)); });
    type.property("__bases__", basesOf);
    type.property("__dict__", [](Call& c) {
        if (!c.self<Type>().isScriptClass()) {
            throw notSupported(c.self<Type>().name() + ".__dict__");
        }
        return attributesAsDict(c[0]);
    });
    type.lacks("__subclasses__");
}

Value buildClass(const std::string& name, const Values& bases, const Ref<Dict>& members, const Arguments& keywords) {
    const Type* wanted = &Type::scriptType;
    Values values{name, makeTuple(bases), members};
    std::vector<Name> names;
    for (std::size_t i = 0; i < keywords.keywords.size(); ++i) {
        if (keywords.keywords[i] != "metaclass"_name) {
            names.push_back(keywords.keywords[i]);
            values.push_back(keywords.values[i]);
        } else {
            wanted = &Type::scriptType.requireBaseOf(keywords.values[i]);
        }
    }
    const Type& metaclass = mostDerivedMetaclass(*wanted, bases);
    return metaclass.isScriptClass()
               ? call(metaclass, {values, names})
               : callWithFirst(metaclass.findOwn("__new__"_name)->value, metaclass, {values, names});
}

} // namespace td::script
