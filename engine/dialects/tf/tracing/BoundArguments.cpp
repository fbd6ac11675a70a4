#include "engine/dialects/tf/tracing/BoundArguments.h"

#include "engine/dialects/tf/core/Operation.h"
#include "engine/dialects/tf/tracing/Spec.h"
#include "engine/script/run/Function.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Descriptors.h"

#include <algorithm>
#include <map>

namespace td::tf {

std::string BoundArguments::nameOf(std::size_t position) const {
    const std::size_t positionalCount = values.size() - keywords.size();
    return position >= positionalCount    ? keywords[position - positionalCount].text()
           : position < parameters.size() ? parameters[position].text()
                                          : "args_" + std::to_string(position - parameters.size());
}

Value BoundArguments::packed() const {
    Values all = values;
    for (const script::Name keyword : keywords) {
        all.emplace_back(keyword.text());
    }
    all.emplace_back(keywords.size());
    return makeTuple(std::move(all));
}

BoundArguments boundArguments(const Value& callable, const script::Arguments& arguments) {
    BoundArguments bound{Values(arguments.positional().begin(), arguments.positional().end()), {}, {}};
    std::map<std::string, Value> named;
    for (std::size_t position = 0; position < arguments.keywords.size(); ++position) {
        named[arguments.keywords[position].text()] = arguments.keywordValues()[position];
    }
    const auto* method = callable.as<script::BoundMethod>();
    if (const auto* function = (method ? method->function : callable).as<script::Function>()) {
        const script::FunctionDefinition& definition = function->definition();
        const std::size_t skipped = std::min<std::size_t>(method ? 1 : 0, definition.positionalCount);
        bound.parameters = std::span(definition.scope->locals).first(definition.positionalCount).subspan(skipped);
        bound.hasReceiver = !method && definition.scope->parent->kind == script::Scope::Kind::Class &&
                            !bound.values.empty() && script::Instance::of(bound.values[0]);
        for (std::size_t position = bound.values.size(); position < bound.parameters.size(); ++position) {
            const auto given = named.extract(bound.parameters[position].text());
            const Value& value = given ? given.mapped() : function->defaults()[position + skipped];
            if (value.isAbsent()) {
                throw script::missingArgument(definition.scope->qualifiedName, bound.parameters[position].text());
            }
            bound.values.push_back(value);
        }
    }
    for (const auto& [keyword, value] : named) {
        bound.keywords.emplace_back(keyword);
        bound.values.push_back(value);
    }
    return bound;
}

Value convertedFor(const Value& wanted, const Value& argument) {
    if (const Spec* spec = wanted.as<Spec>()) {
        if (specOf(argument) || argument.as<Spec>()) {
            return argument;
        }
        return Catalog::find("convert_to_tensor")({argument, typeObject(spec->elements)});
    }
    const Values* specs = sequenceItems(wanted);
    const Values* items = sequenceItems(argument);
    if (specs && items && specs->size() == items->size()) {
        Values converted = *items;
        std::ranges::transform(*specs, converted, converted.begin(), convertedFor);
        return wanted.as<script::List>() ? makeList(std::move(converted)) : makeTuple(std::move(converted));
    }
    return argument;
}

} // namespace td::tf
