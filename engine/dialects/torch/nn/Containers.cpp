#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/dialects/torch/nn/Nn.h"

#include <algorithm>

namespace td::torch {
namespace {

const Value& requireModule(const Value& value) {
    if (!value.as<ModuleObject>()) {
        throw Error("TypeError", Text("a container of modules cannot hold a {}.", script::typeName(value)))
            .withHint(script::sequenceItems(value)
                          ? Text("To pass a list of layers one by one, write *layers.")
                          : Text("Make each layer by calling its class: nn.ReLU(), not nn.ReLU"));
    }
    return value;
}

Values childrenOf(const ModuleObject& container) {
    Values children;
    for (const auto& attribute : container.attributes()) {
        if (attribute.value.as<ModuleObject>()) {
            children.push_back(attribute.value);
        }
    }
    return children;
}

extern const Type sequentialType;
extern const Type moduleListType;

// nn.Sequential and nn.ModuleList, whose children are found by position.
class ModuleRow : public ModuleObject {
public:
    static const Type scriptType;

    void append(const Value& module) { setAttribute(std::to_string(*length()), requireModule(module)); }

    void replaceAll(const Values& modules) {
        for (const Entry& child : own(Part::Children)) {
            deleteAttribute(child.path);
        }
        for (const Value& module : modules) {
            append(module);
        }
    }

    std::optional<std::int64_t> length() override { return childrenOf(*this).size(); }
    Ref<script::Iterator> iterate() override { return script::makeIterator(childrenOf(*this)); }

    Value getItem(const Value& key) override {
        const std::vector<Entry> children = own(Part::Children);
        const auto* slice = key.as<script::Slice>();
        if (!slice) {
            return children[script::positionIn(std::ssize(children), key, type().name())].value;
        }
        const bool keepsNames = isA(sequentialType);
        const Value part = script::call(keepsNames ? sequentialType : moduleListType);
        const script::Progression positions = slice->positions(std::ssize(children));
        for (std::int64_t each = 0; each < positions.count; ++each) {
            const Entry& child = children[positions[each]];
            script::setAttribute(part, keepsNames ? child.path : std::to_string(each), child.value);
        }
        return part;
    }

    bool setItem(const Value& key, const Value& value) override {
        return setAttribute(own(Part::Children)[script::positionIn(*length(), key, type().name())].path,
                            requireModule(value));
    }

    bool deleteItem(const Value& key) override {
        const Value remaining = makeList(childrenOf(*this));
        script::deleteItem(remaining, key);
        replaceAll(script::collect(remaining));
        return true;
    }

protected:
    // A ModuleList prints a run of like modules once: "(0-2): 3 x ReLU()".
    std::vector<std::string> childLines() const override {
        if (!isA(moduleListType)) {
            return ModuleObject::childLines();
        }
        std::vector<std::string> printed;
        for (const Value& child : childrenOf(*this)) {
            printed.push_back(script::repr(child));
        }
        std::vector<std::string> lines;
        for (auto first = printed.begin(); first != printed.end();) {
            const auto end =
                std::find_if(first, printed.end(), [&](const std::string& each) { return each != *first; });
            const auto position = first - printed.begin();
            const auto count = end - first;
            lines.push_back(count == 1
                                ? fmt::format("({}): {}", position, *first)
                                : fmt::format("({}-{}): {} x {}", position, position + count - 1, count, *first));
            first = end;
        }
        return lines;
    }
};

Value appendAll(const Call& c, const Values& modules) {
    for (const Value& module : modules) {
        c.self<ModuleRow>().append(module);
    }
    return c[0];
}

void defineModuleRow(TypeBuilder& type) {
    type.subclassable<ModuleRow>();
    type.method("append", "self, module", [](Call& c) { return appendAll(c, {c[1]}); }, "Adds a module at the end.");
    type.method(
        "extend", "self, modules", [](Call& c) { return appendAll(c, script::collect(c[1])); },
        "Adds modules at the end.");
    type.method(
        "insert", "self, index, module",
        [](Call& c) {
            const Value modules = makeList(childrenOf(c.self<ModuleRow>()));
            script::callMethod(modules, "insert", {c[1], requireModule(c[2])});
            c.self<ModuleRow>().replaceAll(script::collect(modules));
            return c[0];
        },
        "Adds a module at a position.");
    type.lacks("pop");
}

void addNamedModules(ModuleObject& container, const Value& source) {
    const auto modules = makeRef<Dict>();
    modules->update(source);
    for (const auto& [name, module] : modules->items()) {
        script::callMethod(container, "add_module", {name, requireModule(module)});
    }
}

Value initialiseSequential(Call& c) {
    c.self<ModuleRow>().initialise();
    if (c.rest().size() == 1 && script::isInstance(c.rest()[0], Dict::orderedType)) {
        addNamedModules(c.self<ModuleRow>(), c.rest()[0]);
    } else {
        appendAll(c, Values(c.rest().begin(), c.rest().end()));
    }
    return {};
}

Value runInTurn(Call& c) {
    Value flowing = c[1];
    for (const Value& module : childrenOf(c.self<ModuleRow>())) {
        flowing = script::call(module, {flowing});
    }
    return flowing;
}

void defineSequential(TypeBuilder& type) {
    type.method("__init__", "self, *modules", initialiseSequential, "Passes its input through the modules in turn.");
    type.method("forward", "self, input", runInTurn);
}

void defineModuleList(TypeBuilder& type) {
    type.method(
        "__init__", "self, modules=None",
        [](Call& c) -> Value {
            c.self<ModuleRow>().initialise();
            appendAll(c, c.has(1) ? script::collect(c[1]) : Values());
            return {};
        },
        "A list whose modules count as children.");
}

const Type ModuleRow::scriptType{"torch.nn.modules.container.Container", defineModuleRow, &ModuleObject::scriptType};
const Type sequentialType{"torch.nn.modules.container.Sequential", defineSequential, &ModuleRow::scriptType};
const Type moduleListType{"torch.nn.modules.container.ModuleList", defineModuleList, &ModuleRow::scriptType};

// nn.ModuleDict
class ModuleTable final : public ModuleObject {
public:
    static const Type scriptType;

    Value asDict() const {
        const auto modules = makeRef<Dict>();
        for (const auto& [name, module] : own(Part::Children)) {
            modules->set(name, module);
        }
        return modules;
    }

    std::optional<std::int64_t> length() override { return script::length(asDict()); }
    Ref<script::Iterator> iterate() override { return script::iterate(asDict()); }
    Value getItem(const Value& key) override { return script::getItem(asDict(), key); }
    bool setItem(const Value& key, const Value& value) override {
        script::callMethod(this, "add_module", {key, value});
        return true;
    }
};

void defineModuleTable(TypeBuilder& type) {
    type.subclassable<ModuleTable>();
    type.method(
        "__init__", "self, modules=None",
        [](Call& c) -> Value {
            c.self<ModuleTable>().initialise();
            addNamedModules(c.self<ModuleTable>(), c.has(1) ? c[1] : makeList());
            return {};
        },
        "A dict whose modules count as children.");
    for (const char* view : {"keys", "values", "items"}) {
        type.method(view, "self",
                    [](Call& c) { return script::callMethod(c.self<ModuleTable>().asDict(), c.functionName()); });
    }
    type.lacks("clear pop update");
}

const Type ModuleTable::scriptType{"torch.nn.modules.container.ModuleDict", defineModuleTable,
                                   &ModuleObject::scriptType};

} // namespace

void defineContainers(ModuleBuilder& module) {
    module.type(sequentialType);
    module.type(moduleListType);
    module.type(ModuleTable::scriptType);
}

} // namespace td::torch
