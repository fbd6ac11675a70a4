#include "engine/script/binding/Native.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"

#include <algorithm>

namespace td::script {
namespace {

Value reduceItems(Call& c) {
    const Ref<Iterator> iterator = iterate(c[1]);
    Value result = c.given(2) ? c[2] : iterator->next();
    if (result.isAbsent()) {
        throw typeError(Text("{}() got no items.", "reduce"));
    }
    for (Value item = iterator->next(); !item.isAbsent(); item = iterator->next()) {
        result = call(c[0], {result, item});
        throwIfStopped();
    }
    return result;
}

// A function with some of its arguments already given.
class PartialCall final : public Object {
public:
    static const Type scriptType;

    explicit PartialCall(const Call& c)
        : Object(scriptType), function_(c[0]), positional_(c.rest().begin(), c.rest().end()),
          keywords_(c.extraKeywords()) {}
    explicit PartialCall(const RecipeParts& parts)
        : Object(scriptType), function_(parts[0]), positional_(parts.object<Tuple>(1).items()) {
        for (std::size_t position = 2; position < parts.size(); position += 2) {
            keywords_.push_back({parts.text(position), parts[position + 1]});
        }
    }

    Recipe recipe() const override {
        Values parts{function_, makeTuple(positional_)};
        for (const auto& [name, value] : keywords_) {
            parts.insert(parts.end(), {name.text(), value});
        }
        return {"functools.partial", std::move(parts)};
    }

    bool isCallable() const override { return true; }
    Value call(const Arguments& arguments) override {
        Values values = positional_;
        values.insert(values.end(), arguments.values.begin(), arguments.values.end());
        std::vector<Name> names(arguments.keywords.begin(), arguments.keywords.end());
        for (const auto& [name, value] : keywords_) {
            if (std::find(names.begin(), names.end(), name) == names.end()) {
                names.push_back(name);
                values.push_back(value);
            }
        }
        return script::call(function_, Arguments{values, names});
    }
    void visitReferences(References& references) const override {
        references.add(function_);
        for (const Value& value : positional_) {
            references.add(value);
        }
        for (const Call::Keyword& keyword : keywords_) {
            references.add(keyword.value);
        }
    }

private:
    Value function_;
    Values positional_;
    std::vector<Call::Keyword> keywords_;
};

const Type PartialCall::scriptType{"functools.partial", [](TypeBuilder& type) {
                                       type.constructor("func, /, *args, **keywords",
                                                        [](Call& c) -> Value { return makeRef<PartialCall>(c); });
                                       type.lacks("func args keywords");
                                   }};

const Maker partialMaker{"functools.partial",
                         [](const RecipeParts& parts) -> Value { return makeRef<PartialCall>(parts); }};

Value copyNamesFrom(Call& c) {
    return makeFunction("wraps", "wrapper, /", [wrapped = c[0]](Call& inner) {
        for (const char* name : {"__name__", "__qualname__", "__module__", "__doc__"}) {
            if (const Value value = findAttribute(wrapped, name); !value.isAbsent()) {
                setAttribute(inner[0], name, value);
            }
        }
        setAttribute(inner[0], "__wrapped__", wrapped);
        return inner[0];
    });
}

} // namespace

void defineFunctoolsModule(ModuleBuilder& m) {
    m.function("reduce", "function, iterable, initial=None, /", reduceItems);
    m.type(PartialCall::scriptType);
    m.function("wraps", "wrapped", copyNamesFrom);
    m.fromLibrary("_caches", "cache lru_cache");
    m.lacks("cached_property cmp_to_key singledispatch total_ordering");
}

} // namespace td::script
