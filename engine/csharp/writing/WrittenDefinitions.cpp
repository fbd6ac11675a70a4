#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"

#include <algorithm>

// Python does not say what a function takes, so each is written at its first call, for those arguments.
namespace td::csharp::writing {
namespace {

std::string inBraces(std::string_view body) {
    return "\n{" + indentedFurther("\n" + std::string(trimmed(body))) + "\n}\n";
}

} // namespace

Phrase Writer::callDefined(const std::string& name, const Arguments& arguments) {
    ++effects_;
    const auto defined = definitions_.find(name);
    const Expression* node = defined == definitions_.end() ? nullptr : defined->second.node;
    if (!find(name)) {
        if (std::exchange(defined->second.isUnderWay, true) || fields_) {
            refuse(Text("this use of {}", name));
        }
        const auto* function = nodeAs<script::FunctionDefinition>(node);
        const ValueType type = function ? writeFunction(name, *function, arguments)
                                        : writeClass(name, *nodeAs<script::ClassDefinition>(node), arguments);
        frames_[0].names[name].value = {identifier(name), type};
    }
    const ValueType type = find(name)->value.type;
    const bool isClass = type.fields[0] == "new";
    std::vector<std::string> codes;
    for (const Argument& argument : arguments) {
        const std::size_t index =
            argument.keyword.empty()
                ? codes.size() + 1
                : std::find(type.fields.begin() + 1, type.fields.end(), argument.keyword) - type.fields.begin();
        index < type.items.size() ? void() : refuseCode(*statement_);
        const auto common = commonType(type.items[index], argument.value.type);
        if (node && common && *common != type.items[index]) {
            ValueType wider = type;
            wider.items[index] = *common;
            learn(foresights_[node].type, std::optional(wider));
        } else if (!common || common->spelled() != type.items[index].spelled()) {
            refuse(Text("this use of {}", name));
        }
        if (common->isCollection()) {
            expectItems(argument.value, common->items[0]);
        }
        codes.push_back((argument.keyword.empty() ? "" : identifier(argument.keyword) + ": ") +
                        as(argument.value, *common));
    }
    return {listed((isClass ? "new " : "") + identifier(name) + "(", codes, ")", false), type.items[0]};
}

std::pair<std::string, std::string> Writer::writeBody(const script::FunctionDefinition& function,
                                                      const Arguments& first, bool isMethod, ValueType& type) {
    if (function.takesRest || function.takesExtraKeywords || function.scope->yields ||
        !function.scope->declaredNonlocal.empty()) {
        refuseCode(function);
    }
    const ValueType foreseen = std::exchange(type, {ValueType::function, {{}}, {""}});
    Frame inner{function.scope};
    std::vector<std::string> parameters;
    for (std::size_t slot = isMethod ? 1 : 0; slot < function.defaults.size(); ++slot) {
        const std::string& name = function.scope->locals[slot].text();
        const std::optional<Phrase> usual =
            function.defaults[slot] ? std::optional(value(*function.defaults[slot])) : std::nullopt;
        const Phrase* given = argumentOf(first, name, parameters.size());
        if ((!given && !usual) || (usual && (!usual->truth || usual->isDisplay))) {
            refuseCode(function);
        }
        ValueType own = type.items.size() < foreseen.items.size() ? foreseen.items[type.items.size()]
                        : given                                   ? given->type
                                                                  : usual->type;
        own = usual ? commonType(own, usual->type).value_or(own) : own;
        const bool isAssigned = std::ranges::any_of(
            function.scope->variables, [&](const Variable* use) { return use->isTarget && use->name.text() == name; });
        own.isNatural = own.isNatural && !isAssigned;
        own.name = own.name == "int" && isAssigned ? "long" : own.name;
        if (own.name == ValueType::place || own.name == "null") {
            refuseCode(function);
        }
        parameters.push_back(own.spelled() + " " + identifier(name) + (usual ? " = " + as(*usual, own) : ""));
        inner.names[name] = {.value = {identifier(name), own}, .wasRead = true};
        type.items.push_back(own);
        type.fields.push_back(name);
    }
    frames_.push_back(std::move(inner));
    writeStatements(function.body);
    const Frame done = std::move(frame());
    frames_.pop_back();
    type.items[0] = done.result.value_or(ValueType{"void"});
    return {listed("(", parameters, ")", false), done.code};
}

ValueType Writer::writeFunction(const std::string& name, const script::FunctionDefinition& function,
                                const Arguments& first) {
    ValueType type = foresights_[&function].type.value_or(ValueType());
    const auto [parameters, body] = writeBody(function, first, false, type);
    frames_[0].preceding += fmt::format("\n{}{}{} {}{}{}\n", trimmed(definitions_[name].comments),
                                        trimmed(definitions_[name].comments).empty() ? "" : "\n",
                                        type.items[0].spelled(), identifier(name), parameters, inBraces(body));
    return type;
}

ValueType Writer::writeClass(const std::string& name, const script::ClassDefinition& definition,
                             const Arguments& first) {
    std::map<std::string, const script::FunctionDefinition*> methods;
    for (const script::Statement* statement : definition.body) {
        const auto* assignment = nodeAs<script::Assignment>(statement);
        if (const auto* method = assignment ? nodeAs<script::FunctionDefinition>(assignment->value) : nullptr) {
            methods[method->name] = method;
        } else if (statement != definition.body.front() || definition.documentation.isNone()) {
            refuseCode(*statement);
        }
    }
    if (definition.bases.size() != 1 || !phrase(*definition.bases[0]).isPlace("torch.nn.Module") ||
        methods.size() != 2 || !methods.contains("__init__") || !methods.contains("forward")) {
        refuse(Text("a class other than an nn.Module with __init__ and forward"));
    }
    fields_.emplace();
    ValueType type = foresights_[&definition].type.value_or(ValueType());
    const auto [parameters, construction] = writeBody(*methods["__init__"], first, true, type);
    const std::size_t fieldCount = fields_->size();
    ValueType forward;
    const auto [input, computation] = writeBody(*methods["forward"], {{"", {"", ValueType::tensor()}}}, true, forward);
    if (!forward.items[0].isTensor() || forward.items.size() != 2 || fields_->size() != fieldCount) {
        refuseCode(*methods["forward"]);
    }
    std::string body;
    for (const auto& [field, held] : *fields_) {
        body += fmt::format("private readonly {} {};\n", held.spelled(), identifier(field));
    }
    fields_.reset();
    body +=
        fmt::format("\npublic {0}{1} : base(nameof({0})){2}\npublic override Tensor forward{3}{4}", identifier(name),
                    parameters, inBraces(construction + "RegisterComponents();"), input, inBraces(computation));
    classes_ += fmt::format("\nclass {} : nn.Module<Tensor, Tensor>{}", identifier(name), inBraces(body));
    type.items[0] = {ValueType::model};
    type.fields[0] = "new";
    return type;
}

void Writer::assignField(const std::string& name, const Phrase& given) {
    const bool isInConstructor = frame().scope->qualifiedName.ends_with("__init__");
    if (!isInConstructor || given.code.empty() || given.type.name == "null" ||
        std::ranges::count(*fields_, name, [](const auto& field) { return field.first; }) > 0) {
        refuseCode(*statement_);
    }
    fields_->emplace_back(name, given.type);
    line((frameOf(name).scope ? "this." : "") + identifier(name) + " = " + given.code + ";");
}

void Writer::writeUncalled() {
    for (const auto& [name, definition] : definitions_) {
        if (definition.isUnderWay || options_.commentsOutRefused || options_.isWholeProgram) {
            continue;
        }
        statement_ = definition.node;
        callDefined(name, {});
        frame().code += std::exchange(frame().preceding, {});
    }
}

} // namespace td::csharp::writing
