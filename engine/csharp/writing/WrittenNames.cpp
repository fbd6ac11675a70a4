#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

// Python's variables come into being where they are assigned, and take any value. C#'s are declared once, with one
// type, for one block.
namespace td::csharp::writing {
namespace {

constexpr std::pair<std::string_view, const char*> usualImports[] = {
    {"torch", "torch"}, {"nn", "torch.nn"}, {"np", "numpy"}, {"plt", "matplotlib.pyplot"}, {"tf", "tensorflow"}};

std::string placeholderValue(const ValueType& type) {
    return type.isNumber() ? "0" : type.name == "bool" ? "false" : type.name == ValueType::tuple ? "default" : "null";
}

// Where an int cannot become a long, a number that is too large for it must fail, and not wrap round.
Phrase fittedTo(const ValueType& held, const Phrase& given) {
    if (held.name != "int" || given.type.name != "long") {
        return given;
    }
    Phrase fitted{"Convert.ToInt32(" + given.code + ")", given.type};
    fitted.type.name = "int";
    return fitted;
}

std::string suffixFor(const ValueType& type) {
    return type.isCollection() ? "List" : type.name == "string" ? "Name" : "Before";
}

} // namespace

Writer::Frame& Writer::frameOf(const std::string& name) {
    const script::Scope* scope = frame().scope;
    const auto isNamed = [&](script::Name each) { return each.text() == name; };
    return !scope || frame().names.contains(name) || std::ranges::any_of(scope->locals, isNamed) ? frame() : frames_[0];
}

Writer::Binding* Writer::find(const std::string& name) {
    auto& names = frameOf(name).names;
    const auto found = names.find(name);
    return found == names.end() ? nullptr : &found->second;
}

std::string Writer::unusedName(const std::string& stem) {
    const auto isTaken = [&](const std::string& name) {
        const auto hasIt = [&](const script::Scope& scope) {
            return std::ranges::any_of(scope.variables,
                                       [&](const Variable* each) { return each->name.text() == name; });
        };
        return madeUpNames_.contains(name) || std::ranges::any_of(program_.code().scopes, hasIt);
    };
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + std::to_string(number);
    }
    return *madeUpNames_.insert(name).first;
}

Phrase Writer::read(const Variable& variable) {
    const std::string& name = variable.name.text();
    Binding* binding = find(name);
    if (!binding) {
        const auto* usual = std::ranges::find(usualImports, name, [](const auto& each) { return each.first; });
        usual == std::end(usualImports) ? refuse(Text("{}, which only Python has here", name)) : void();
        return placeNamed(usual->second);
    }
    const Frame& home = frameOf(name);
    const bool isOwn = &home == &frame();
    if (binding->isStale || binding->value.type.name.empty() || (binding->isCounter && !isOwn)) {
        refuse(Text("{}, which only Python has here", name));
    }
    if (fields_ && !isOwn && binding->value.type.name != ValueType::place) {
        refuse(Text("a class that uses the outer variable {}", name));
    }
    if (binding->site && binding->block != 0 && (!isOwn || std::ranges::count(home.blocks, binding->block) == 0)) {
        learn(foresights_[binding->site].isHoisted, true);
    }
    binding->wasRead = true;
    reads_.push_back(binding->site);
    return binding->value;
}

void Writer::writeAssignment(const script::Assignment& statement) {
    const auto* targets = nodeAs<script::SequenceDisplay>(statement.targets[0]);
    const auto* values = nodeAs<script::SequenceDisplay>(statement.value);
    if (statement.targets.size() == 1 && targets && values && !targets->hasStars && !values->hasStars &&
        targets->items.size() == values->items.size()) {
        // One by one, unless a later value reads an earlier target.
        const script::Scope& scope = frame().scope ? *frame().scope : program_.code().scopes.front();
        bool isEntangled = false;
        for (std::size_t index = 0; index < targets->items.size(); ++index) {
            const auto* name = nodeAs<Variable>(targets->items[index]);
            isEntangled = isEntangled || !name || std::ranges::any_of(scope.variables, [&](const Variable* each) {
                              return each->name == name->name && each->span.begin >= values->items[index]->span.end &&
                                     each->span.end <= values->span.end;
                          });
        }
        for (std::size_t index = 0; !isEntangled && index < targets->items.size(); ++index) {
            assign(*targets->items[index], phrase(*values->items[index]));
        }
        if (!isEntangled) {
            return;
        }
    }
    Phrase written = phrase(*statement.value);
    for (const Expression* each : statement.targets) {
        assign(*each, written);
        if (each != statement.targets.back() && !nodeAs<script::Constant>(statement.value)) {
            nodeAs<Variable>(each) ? void(written = phrase(*each)) : refuseCode(statement);
        }
    }
}

void Writer::assign(const Expression& place, const Phrase& given) {
    if (const auto* targets = nodeAs<script::SequenceDisplay>(&place)) {
        unpack(*targets, given);
        return;
    }
    const auto* variable = nodeAs<Variable>(&place);
    const auto* access = nodeAs<script::AttributeAccess>(&place);
    if (const auto* self = access ? nodeAs<Variable>(access->owner) : nullptr;
        fields_ && self && self->name == "self") {
        assignField(access->name.text(), given);
    } else if (!variable) {
        const Phrase cells = value(place);
        const bool isNumberForCells =
            cells.type.isTensor() && !access && (given.type.isNumber() || given.type.name == "bool");
        const std::string cell = cellTypeOf(cells.type.dtype);
        const bool needsOwnType = isNumberForCells && given.number && (cell == "float" || cell == "double");
        line(cells.code + " = " +
             (needsOwnType       ? as(realNumber(*given.number), {cell})
              : isNumberForCells ? given.code
                                 : as(fittedTo(cells.type, given), cells.type)) +
             ";");
    } else if (given.type.name == ValueType::place) {
        frameOf(variable->name.text()).names[variable->name.text()] = {given};
    } else if (const Binding* earlier = find(variable->name.text()); earlier && !earlier->site && earlier->wasRead &&
                                                                     earlier->value.type.name == "int" &&
                                                                     given.type.name == "long") {
        assign(place, fittedTo(earlier->value.type, given));
    } else {
        const auto isSize = [](const Phrase& item) { return item.type.isWhole(); };
        const bool isShape =
            given.type.name == ValueType::tuple && given.isDisplay && std::ranges::all_of(given.items, isSize);
        if (given.code.empty() || given.type.name == "void" ||
            (given.type.isNumPy && given.code.find("Npy.Load(") == std::string::npos && !options_.drawsMayDiffer)) {
            given.type.isNumPy ? refuse(Text("an array of NumPy")) : refuseCode(*statement_);
        }
        ValueType type = isShape ? ValueType::arrayOf({"long"}) : given.type;
        const std::string left = target(*variable, type, given.number == 0);
        // Converting another variable's array to a list would copy what Python shares.
        if (given.type.isCollection() && type.spelled() != given.type.spelled() &&
            std::ranges::any_of(frame().names, [&](const auto& other) {
                return other.second.value.code == given.code && other.first != variable->name.text();
            })) {
            refuseCode(*statement_);
        }
        Foresight& foresight = foresights_[variable];
        foresight.beginsAtZero = given.number == 0;
        Binding& binding = *find(variable->name.text());
        if (binding.site == variable && !foresight.varies && given.type.isWhole()) {
            binding.value.most = largestOf(given);
        }
        if (options_.isWholeProgram && binding.site == variable && frames_.size() == 1 && binding.block == 0 &&
            (given.truth || given.type.name == "null") &&
            (!given.isDisplay || given.type.items[0].isNumber() || given.items.empty())) {
            settings_.push_back(variable);
            if (!foresight.varies && !given.number && !foresight.isHoisted) {
                binding.value.text = given.text;
                binding.value.truth = given.truth;
            }
        }
        if (!foresight.isUnused) {
            line(left + " = " +
                 as(type.isTensor() && given.number == 0 ? realNumber(0) : given,
                    type.isTensor() && given.number ? ValueType::tensor() : type) +
                 ";");
        }
    }
}

void Writer::unpack(const script::SequenceDisplay& targets, const Phrase& given) {
    if (given.type.isNumPy && given.type.rank == 1) {
        return unpack(targets, listOf(given));
    }
    if (given.type.isCollection() && !targets.hasStars) {
        const std::string parts = unusedName("parts");
        line("var " + parts + " = " + as(given, ValueType::arrayOf(given.type.items[0])) + ";");
        for (std::size_t index = 0; index < targets.items.size(); ++index) {
            assign(*targets.items[index], {fmt::format("{}[{}]", parts, index), given.type.items[0]});
        }
        return;
    }
    if (given.type.name != ValueType::tuple || given.type.items.size() != targets.items.size() || given.code.empty()) {
        refuseCode(*statement_);
    }
    std::vector<std::string> names;
    std::vector<const Variable*> declared;
    bool reassigns = false;
    for (const Expression* item : targets.items) {
        const auto* variable = nodeAs<Variable>(item);
        variable ? void() : refuseCode(*statement_);
        ValueType type = given.type.items[names.size()];
        const std::string left = variable->name == "_" ? "_" : target(*variable, type);
        names.push_back(left.substr(left.starts_with("var ") ? 4 : 0));
        reassigns = reassigns || (left != "_" && !left.starts_with("var "));
        if (left.find(' ') != std::string::npos) {
            declared.push_back(variable);
        }
    }
    for (const Variable* variable : declared) {
        learn(foresights_[variable].isHoisted, reassigns);
    }
    line((reassigns ? "(" : "var (") + joined(names, ", ") + ") = " + given.code + ";");
}

std::string Writer::target(const Variable& variable, ValueType& type, bool isZero) {
    const std::string& name = variable.name.text();
    Frame& home = frameOf(name);
    const bool isStraight = &home == &frame() && home.blocks.size() == 1;
    for (auto [counter, end] = home.counters.equal_range(name); counter != end; ++counter) {
        learn(foresights_[counter->second].suffix, std::string("2"));
    }
    Binding* binding = find(name);
    if (binding && binding->isCounter && !binding->isStale) {
        refuse(Text("a loop that changes its own variable {}", name));
    }
    if (!binding || binding->isCounter || binding->value.type.name == ValueType::place ||
        (!binding->site && !binding->wasRead && isStraight && frames_.size() == 1)) {
        return declare(variable, type);
    }
    const ValueType& held = binding->value.type;
    // A sum that starts at 0 may go on as a tensor.
    const bool beginsAtZero = binding->site && foresights_[binding->site].beginsAtZero;
    std::optional<ValueType> common = held.isTensor() && isZero                            ? held
                                      : held.isNumber() && type.isTensor() && beginsAtZero ? ValueType::tensor()
                                                                                           : commonType(held, type);
    const bool staysTensor = isStraight && held.name == "Tensor" && type.isTensor();
    if (!staysTensor && (!common || (!binding->site && common->spelled() != held.spelled()))) {
        if (!isStraight || !binding->site) {
            refuse(Text("a variable that changes its type, as {} does", name));
        }
        learn(foresights_[binding->site].suffix, suffixFor(held));
        return declare(variable, type);
    }
    if (binding->site && binding->block != 0 &&
        (&home != &frame() || std::ranges::count(home.blocks, binding->block) == 0)) {
        learn(foresights_[binding->site].isHoisted, true);
    }
    if (staysTensor) {
        const std::string declared = held.name;
        binding->value.type = type;
        binding->value.type.name = declared;
    } else {
        widen(*binding, *common);
    }
    if (binding->site) {
        learn(foresights_[binding->site].varies, true);
    }
    reads_.push_back(binding->site);
    binding->isStale = false;
    type = binding->value.type;
    return binding->value.code;
}

void Writer::widen(Binding& binding, const ValueType& type) {
    if (binding.site && type != binding.value.type) {
        std::optional<ValueType>& foreseen = foresights_[binding.site].type;
        learn(foreseen, foreseen && commonType(*foreseen, type) ? commonType(*foreseen, type) : std::optional(type));
    }
    binding.value.type = type;
}

// A list that stays empty has only its uses to tell of what it is.
void Writer::expectItems(const Phrase& list, const ValueType& item) {
    Binding* binding = list.type.isCollection() && list.type.items[0].name.empty() ? find(list.code) : nullptr;
    if (binding && binding->site) {
        widen(*binding, {list.type.name, {item}});
    }
}

std::string Writer::declare(const Variable& variable, ValueType& type) {
    const std::string& name = variable.name.text();
    if (script::isAmong(name, "torch nn Console Math Enumerable Tensor TensorIndex Npy")) {
        refuse(Text("a variable called {}", name));
    }
    Frame& home = frameOf(name);
    const Foresight& foresight = foresights_[&variable];
    const std::string given = type.spelled();
    if (foresight.type) {
        const bool isList = foresight.type->name == ValueType::list;
        type = commonType(isList ? *foresight.type : type, isList ? type : *foresight.type).value_or(*foresight.type);
    }
    const std::string code = foresight.suffix.empty() ? identifier(name) : unusedName(name + foresight.suffix);
    const bool isHoisted = foresight.isHoisted || &home != &frame();
    home.names[name] = {{code, type}, &variable, isHoisted ? 0 : home.blocks.back()};
    if (type.name == "null" && !foresight.isUnused) {
        return "object " + code;
    }
    if (isHoisted) {
        home.preceding += fmt::format("{} {} = {};\n", type.spelled(), code, placeholderValue(type));
        reads_.push_back(&variable);
        return code;
    }
    const bool isImplied =
        type.spelled() == given || type.isCollection() || (type.isTensor() && given != "null" && given != "Parameter");
    return (isImplied ? "var" : type.spelled()) + " " + code;
}

std::string Writer::bindCounter(const Expression& place, const ValueType& type) {
    if (const auto* targets = nodeAs<script::SequenceDisplay>(&place);
        targets && type.name == ValueType::tuple && type.items.size() == targets->items.size()) {
        std::vector<std::string> names;
        for (const Expression* item : targets->items) {
            names.push_back(bindCounter(*item, type.items[names.size()]));
        }
        return "(" + joined(names, ", ") + ")";
    }
    const auto* variable = nodeAs<Variable>(&place);
    if (!variable || &frameOf(variable->name.text()) != &frame()) {
        refuseCode(place);
    }
    const std::string& name = variable->name.text();
    const Binding* other = find(name);
    const bool isTaken = other && (other->isCounter ? !other->isStale : other->site || other->wasRead);
    const std::string code = isTaken || !foresights_[variable].suffix.empty() ? unusedName(name) : identifier(name);
    frame().names[name] = {{code, type}, variable, 0, true};
    frame().counters.emplace(name, variable);
    return code;
}

void Writer::writeUpdate(const script::AugmentedAssignment& statement) {
    using enum script::BinaryOperator;
    const Phrase current = value(*statement.target);
    const Phrase operand = phrase(*statement.value);
    const script::BinaryOperator operation = statement.operation;
    if (current.type.isTensor() && !current.type.isNumPy) { // `w -= step` would make a new tensor in C#
        const char* method = operation == Add        ? "add_"
                             : operation == Subtract ? "sub_"
                             : operation == Multiply ? "mul_"
                             : operation == Divide   ? "div_"
                             : operation == Power    ? "pow_"
                                                     : "";
        const auto change = methodInTable(current, method, {{"", operand}});
        change ? line(change->code + ";") : refuseCode(statement);
        return;
    }
    if (!current.type.isNumber() && current.type.name != "string") {
        refuseCode(statement);
    }
    const Phrase result = binary(operation, current, operand);
    const std::size_t start = frame().code.size();
    assign(*statement.target, result);
    for (const char* sign : {" + ", " - ", " * "}) {
        if (frame().code.substr(start) ==
                current.code + " = " + current.code + sign + operand.within(Grip::Sign) + ";\n" ||
            (sign[1] == '+' &&
             frame().code.substr(start) == current.code + " = " + current.code + sign + operand.code + ";\n")) {
            frame().code.resize(start);
            line(fmt::format("{} {}= {};", current.code, sign[1], operand.code));
        }
    }
}

} // namespace td::csharp::writing
