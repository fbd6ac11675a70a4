#include "engine/script/values/objects/ScriptClass.h"

#include "engine/script/host/AbsentImports.h"
#include "engine/script/host/LibraryChanges.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/Instance.h"
#include "engine/script/values/objects/Str.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::script {
namespace {

using TypeOrder = std::vector<const Type*>;

constexpr std::size_t mostAncestors = 200;

// Python would call these by itself, so accepting them and not calling them would change what a script does.
constexpr std::string_view unheededSpecials =
    "__del__ __getattribute__ __get__ __set__ __delete__ __set_name__ __dir__";

const Type& nativePartOf(const Value& base) {
    const Type* type = base.as<Type>();
    if (!type) {
        refuseIfAbsentImport(base);
        throw typeError(Text("a class can only derive from classes, not from a '{}'.", typeName(base)));
    }
    const Type& native = type->isScriptClass() ? *type->base() : *type;
    if (!native.findOwn("__new__"_name) && !native.allocate()) {
        throw notSupported(fmt::format("class ...({})", type->name()));
    }
    return native;
}

// Python's C3 rule: each class comes before its bases, and the bases stay in the order written.
TypeOrder mergeOrders(std::vector<TypeOrder> orders) {
    const auto mayComeNext = [&](const TypeOrder& candidate) {
        return std::ranges::none_of(orders, [&](const TypeOrder& order) {
            return std::find(order.begin() + 1, order.end(), candidate.front()) != order.end();
        });
    };
    TypeOrder merged;
    while (!orders.empty()) {
        const auto next = std::ranges::find_if(orders, mayComeNext);
        if (next == orders.end()) {
            throw typeError("these base classes cannot be put in a consistent order.");
        }
        merged.push_back(next->front());
        for (TypeOrder& order : orders) {
            std::erase(order, merged.back());
        }
        std::erase(orders, TypeOrder());
    }
    return merged;
}

Member asClassMember(Name name, const Value& value) {
    static const Name binds("__get__");
    if (const auto* descriptor = value.as<Descriptor>()) {
        return descriptor->member;
    }
    if (name == "__new__"_name || name == "__init_subclass__"_name || name == "__class_getitem__"_name) {
        return {name == "__new__"_name ? Member::Kind::Value : Member::Kind::ClassMethod, value};
    }
    const auto* native = value.as<NativeFunction>();
    const bool isMethod = native ? native->actsAsDef : value.type().find(binds) != nullptr;
    return {isMethod ? Member::Kind::Method : Member::Kind::Value, value};
}

void noteIfOfLibrary(const ScriptClass& type, Name name) {
    if (type.moduleName() != "__main__" && Interpreter::current().runtime().modules.contains(type.moduleName())) {
        LibraryChanges::current().note(type, name);
    }
}

const Type notImplementedType{"NotImplementedType"};

struct NotImplementedObject final : Object {
    NotImplementedObject() : Object(notImplementedType) { makePermanent(); }
    std::string repr() override { return "NotImplemented"; }
};

} // namespace

Ref<ScriptClass> ScriptClass::make(const std::string& name, ValueSpan bases, const std::string& module) {
    const Type* nativeBase = &root;
    for (const Value& base : bases) {
        const Type& native = nativePartOf(base);
        if (native.derivesFrom(*nativeBase)) {
            nativeBase = &native;
        } else if (!nativeBase->derivesFrom(native)) {
            throw notSupported(fmt::format("class ...({}, {})", nativeBase->name(), native.name()));
        }
    }
    const Value onlyObject = root;
    return new ScriptClass(name, *nativeBase, bases.empty() ? ValueSpan(&onlyObject, 1) : bases, module);
}

ScriptClass::ScriptClass(const std::string& name, const Type& nativeBase, ValueSpan bases, const std::string& module)
    : Type(ScriptClassTag{}, module + "." + name, nativeBase), module_(module), bases_(bases.begin(), bases.end()) {
    std::vector<TypeOrder> orders;
    TypeOrder written;
    for (const Value& base : bases) {
        written.push_back(base.as<Type>());
        orders.push_back(written.back()->lookupOrder());
    }
    orders.push_back(written);
    order_ = mergeOrders(std::move(orders));
    if (order_.size() > mostAncestors) {
        throw Error("RecursionError", Text("a class may have at most {} ancestors.", mostAncestors));
    }
    order_.insert(order_.begin(), this);
    ++edition_; // it may lie where a class lay that code still remembers
}

void ScriptClass::setMetaclass(const Type& metaclass) {
    metaclass_ = metaclass;
    setType(metaclass);
}

bool ScriptClass::hasOnlySlots() const {
    return slots_ && std::ranges::all_of(order_, [](const Type* type) {
               const auto* scripted = type->isScriptClass() ? static_cast<const ScriptClass*>(type) : nullptr;
               return scripted ? scripted->slots_ && std::ranges::count(*scripted->slots_, "__dict__"_name) == 0
                               : type->findOwn("__new__"_name) != nullptr;
           });
}

bool ScriptClass::allowsAttribute(Name name) const {
    return !hasOnlySlots() || std::ranges::any_of(order_, [&](const Type* type) {
        return type->isScriptClass() && std::ranges::count(*static_cast<const ScriptClass*>(type)->slots_, name) > 0;
    });
}

const Member* ScriptClass::findOwn(Name name) const {
    for (const auto& [key, member] : ownMembers()) {
        if (key == name) {
            return &member;
        }
    }
    return nullptr;
}

ScriptClass::Outdater& ScriptClass::Outdater::operator=(const Outdater& /*other*/) noexcept {
    ++edition_;
    return *this;
}

[[gnu::noinline]] void ScriptClass::searchFor(Name name, Lookup& lookup) const {
    Lookup found{name, edition()};
    for (auto type = order_.begin(); type != order_.end() && !found.scripted; ++type) {
        const Member* member = (*type)->findOwn(name);
        found.any = found.any ? found.any : member;
        found.scripted = (*type)->isScriptClass() ? member : nullptr;
    }
    lookup = found;
}

bool ScriptClass::setAttribute(Name name, const Value& value) {
    if (isAmong(name.text(), unheededSpecials)) {
        throw notSupported(name.text());
    }
    if (name == "__slots__"_name && !slots_) {
        slots_.emplace();
        for (const Value& slot : value.as<Str>() ? Values{value} : collect(value)) {
            const std::string text = script::str(slot);
            const bool isPrivate = text.starts_with("__") && !text.ends_with("__");
            slots_->emplace_back(isPrivate ? "_" + this->name().substr(this->name().find_first_not_of('_')) + text
                                           : text);
        }
    }
    noteIfOfLibrary(*this, name);
    Member member = asClassMember(name, value);
    auto& [entries, outdater] = members_.edit(*this);
    if (const auto earlier = std::ranges::find(entries, name, &std::pair<Name, Member>::first);
        earlier != entries.end()) {
        std::swap(earlier->second, member);
    } else {
        outdater = {};
        entries.emplace_back(name, std::move(member));
    }
    return true;
}

bool ScriptClass::deleteAttribute(Name name) {
    noteIfOfLibrary(*this, name);
    auto& [entries, outdater] = members_.edit(*this);
    outdater = {};
    return std::erase_if(entries, [&](const auto& entry) { return entry.first == name; }) > 0;
}

void ScriptClass::listAttributes(std::vector<std::string>& names) {
    Type::listAttributes(names);
    for (const Type* type : order_) {
        if (type->isScriptClass()) {
            for (const auto& entry : static_cast<const ScriptClass*>(type)->ownMembers()) {
                names.push_back(entry.first.text());
            }
        }
    }
}

void ScriptClass::visitReferences(References& references) const {
    for (const auto& entry : ownMembers()) {
        references.addChangeable(entry.second.value);
        references.addChangeable(entry.second.setter);
    }
    references.add(metaclass_);
    for (const Value& value : bases_) {
        references.add(value);
    }
}

Value callSpecial(const Value& target, Name name, std::initializer_list<Value> arguments) {
    const Member* member = findOverride(target, name);
    return member ? callMember(*member, target, {{arguments.begin(), arguments.size()}}) : Value::absent();
}

Value notImplemented() {
    static const NotImplementedObject object;
    return object;
}

} // namespace td::script
