#include "engine/script/binding/Native.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/StoredCode.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/Set.h"
#include "engine/session/CodeRights.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Records.h"

#include <algorithm>

// Functions, classes and what binds them.
namespace td::archive {
namespace {

using script::Member;
using script::Value;

// In the order of Member::Kind.
constexpr std::string_view memberWords[] = {"value", "method", "classmethod", "property"};

Json packCell(const Value& value, Packer& packer) {
    const auto* cell = dynamic_cast<const script::Cell*>(value.object());
    return cell ? Json{{"value", packer.pack(*cell->value)}} : Json();
}

void fillCell(const Value& object, const Json& row, Unpacker& unpacker) {
    auto& cell = *static_cast<script::Cell*>(object.object());
    cell.value.edit(cell) = unpacker.unpackOrAbsent(row.at("value"));
}

std::vector<const script::FunctionDefinition*> definitionsCalled(const std::string& name,
                                                                 const script::Program& program) {
    std::vector<const script::FunctionDefinition*> found;
    for (const auto& node : program.code().nodes) {
        if (const auto* definition = dynamic_cast<const script::FunctionDefinition*>(node.get());
            definition && definition->scope->qualifiedName == name) {
            found.push_back(definition);
        }
    }
    return found;
}

// The library changes from one version to the next, so its inner functions go by name.
const script::FunctionDefinition& definitionOf(const Json& row, Unpacker& unpacker) {
    const auto& program = unpacker.unpackAs<script::Program>(row.at("program"));
    if (!program.isLibrary()) {
        return script::nodeAt<script::FunctionDefinition>(program, integerOf(row.at("at")));
    }
    const std::vector namesakes = definitionsCalled(textAt(row, "name"), program);
    const std::size_t position = integerOf(row.at("at"), 0);
    const auto isStored = [&](script::Name name) { return row.at("cells").contains(name.text()); };
    if (position >= namesakes.size() || namesakes[position]->defaults.size() != listAt(row, "defaults").size() ||
        !std::ranges::all_of(namesakes[position]->scope->capturedNames(), isStored)) {
        throw Irrecoverable(Text("it was made by another version of TensorDesk's module {}.", program.fileName()));
    }
    return *namesakes[position];
}

Json packFunction(const Value& value, Packer& packer) {
    const auto* function = value.as<script::Function>();
    if (!function) {
        return {};
    }
    const script::Scope& scope = *function->definition().scope;
    Json row = {{"program", packer.pack(scope.program)},
                {"at", function->definition().span.begin},
                {"defaults", packer.packAll(function->defaults())},
                {"cells", Json::object()}};
    if (scope.program.isLibrary()) {
        const std::vector namesakes = definitionsCalled(scope.qualifiedName, scope.program);
        row["name"] = scope.qualifiedName;
        row["at"] = std::ranges::find(namesakes, &function->definition()) - namesakes.begin();
    }
    for (std::size_t each = 0; each < function->captured().size(); ++each) {
        row["cells"][scope.capturedNames()[each].text()] = packer.pack(function->captured()[each]);
    }
    return withAttributes(std::move(row), value, packer);
}

Value unpackFunction(const Json& row, Unpacker& unpacker) {
    const script::FunctionDefinition& definition = definitionOf(row, unpacker);
    script::Values defaults;
    for (const Json& packed : listAt(row, "defaults")) {
        defaults.push_back(unpacker.unpackOrAbsent(packed));
    }
    if (defaults.size() != definition.defaults.size()) {
        throw invalidPart("defaults");
    }
    script::Values cells;
    for (const script::Name name : definition.scope->capturedNames()) {
        cells.emplace_back(unpacker.unpackAs<script::Cell>(row.at("cells").at(name.text())));
    }
    return makeRef<script::Function>(definition, script::Interpreter::current().runtime(), std::move(defaults),
                                     std::move(cells));
}

Json packedMember(const Member& member, std::string_view name, Packer& packer) {
    Json entry = {{"role", memberWords[static_cast<std::size_t>(member.kind)]},
                  {"value", packer.pack(member.value, name)}};
    if (!member.setter.isNone()) {
        entry["setter"] = packer.pack(member.setter, name);
    }
    return entry;
}

Json packDescriptor(const Value& value, Packer& packer) {
    return value.as<script::Descriptor>() ? packedMember(value.as<script::Descriptor>()->member, {}, packer) : Json();
}

Value unpackDescriptor(const Json& entry, Unpacker& unpacker) {
    const auto* word = std::ranges::find(memberWords, textAt(entry, "role"));
    if (word == std::end(memberWords)) {
        throw invalidPart(textAt(entry, "role"));
    }
    return makeRef<script::Descriptor>(
        Member{static_cast<Member::Kind>(word - memberWords), unpacker.unpack(entry.at("value")),
               entry.contains("setter") ? unpacker.unpack(entry.at("setter")) : Value()});
}

Json packClass(const Value& value, Packer& packer) {
    if (!value.as<script::Type>() || !value.as<script::Type>()->isScriptClass()) {
        return {};
    }
    const auto& type = *static_cast<const script::ScriptClass*>(value.object());
    Json row = {{"module", type.moduleName()},
                {"name", type.qualifiedName().substr(type.moduleName().size() + 1)},
                {"bases", packer.packAll(type.bases())},
                {"members", Json::array()}};
    if (value.type().isScriptClass()) {
        row["metaclass"] = packer.pack(value.type());
    }
    for (const auto& [name, member] : type.ownMembers()) {
        if (name == "__slots__") {
            const Value& names = member.value;
            const bool isPlain = !script::isScripted(names) &&
                                 (script::sequenceItems(names) || names.as<script::Dict>() || names.as<script::Set>());
            row["slots"] = packer.packAll(isPlain                   ? script::collect(names)
                                          : names.as<script::Str>() ? script::Values{names}
                                                                    : script::Values());
        }
        row["members"].emplace_back(packedMember(member, name.text(), packer))["name"] = name.text();
    }
    return row;
}

Value unpackClass(const Json& row, Unpacker& unpacker) {
    script::Values bases;
    for (const Json& base : listAt(row, "bases")) {
        bases.emplace_back(unpacker.unpackAs<script::Type>(base));
    }
    const Ref<script::ScriptClass> made = script::ScriptClass::make(textAt(row, "name"), bases, textAt(row, "module"));
    if (row.contains("metaclass")) {
        made->setMetaclass(script::Type::scriptType.requireBaseOf(unpacker.unpackAs<script::Type>(row["metaclass"])));
    }
    if (row.contains("slots")) { // a class reads them once, and a list among its members may still be empty then
        made->setAttribute("__slots__", script::makeTuple(unpacker.unpackAll(row, "slots")));
    }
    return made;
}

// A class takes a Descriptor as the member that it stands for.
void fillClass(const Value& type, const Json& row, Unpacker& unpacker) {
    for (const Json& entry : listAt(row, "members")) {
        const script::Name name = textAt(entry, "name");
        if (name == "__slots__" && !row.contains("slots")) {
            throw invalidPart(name.text());
        }
        type.object()->setAttribute(name, unpackDescriptor(entry, unpacker));
    }
}

const Member* nativeMethodOf(const Value& receiver, script::Name name) {
    const script::Type& type = receiver.as<script::Type>() ? *receiver.as<script::Type>() : receiver.type();
    const Member* member = (type.isScriptClass() ? *type.base() : type).find(name);
    member = member ? member : script::hookMethod(name);
    return member && member->kind != Member::Kind::Property ? member : nullptr;
}

// A native method goes by its name, since its class may have no public one.
Json packBoundMethod(const Value& value, Packer& packer) {
    const auto* method = value.as<script::BoundMethod>();
    if (!method) {
        return {};
    }
    const auto* native = method->function.as<script::NativeFunction>();
    const Member* member = native ? nativeMethodOf(method->receiver, native->name()) : nullptr;
    return {{"receiver", packer.pack(method->receiver)},
            member && member->value.is(native) ? Json{"name", native->name()}
                                               : Json{"function", packer.pack(method->function)}};
}

Value unpackBoundMethod(const Json& row, Unpacker& unpacker) {
    const Value receiver = unpacker.unpack(row.at("receiver"));
    if (row.contains("function")) {
        return makeRef<script::BoundMethod>(unpacker.unpack(row.at("function")), receiver);
    }
    const Member* member = nativeMethodOf(receiver, textAt(row, "name"));
    if (!member) {
        throw Irrecoverable(Text("it needs a {} that is not in the file.", textAt(row, "name")));
    }
    CodeRights::of(script::Interpreter::current()).hasMetOpenedCode |= unpacker.trust == FileTrust::Restricted;
    return makeRef<script::BoundMethod>(member->value, receiver);
}

} // namespace

std::span<const Kind> codeKinds() {
    static constexpr Kind kinds[] = {
        {"cell", packCell, [](const Json&, Unpacker&) -> Value { return makeRef<script::Cell>(Value::absent()); },
         fillCell},
        {"function", packFunction, unpackFunction, fillAttributes},
        {"class", packClass, unpackClass, fillClass},
        {"descriptor", packDescriptor, unpackDescriptor},
        {"method", packBoundMethod, unpackBoundMethod},
    };
    return kinds;
}

} // namespace td::archive
