#include "engine/script/binding/Native.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/objects/DictParts.h"
#include "engine/script/values/objects/SequenceParts.h"
#include "engine/script/values/objects/Subclassed.h"

namespace td::script {
namespace {

class DefaultDict : public Dict {
public:
    static const Type scriptType;

    explicit DefaultDict(Value factory) : Dict(scriptType), factory(std::move(factory)) {}

    Ref<Dict> emptyCopy() const override { return makeRef<DefaultDict>(*factory); }
    Value getItem(const Value& key) override {
        if (const Value* value = find(key)) {
            return *value;
        }
        if (!factory->isNone()) {
            set(key, script::call(Value(*factory)));
        }
        return Dict::getItem(key);
    }
    std::string repr() override {
        return type().name() + "(" + script::repr(Value(*factory)) + ", " + Dict::repr() + ")";
    }
    void visitReferences(References& references) const override {
        Dict::visitReferences(references);
        references.addChangeable(*factory);
    }

    Journaled<Value> factory;
};

Value initialiseDefaultDict(DefaultDict& dict, const Call& c, int first) {
    if (c.has(first) && !isCallable(c[first])) {
        throw c.wrongType(first, "a function or a class");
    }
    dict.factory.edit(dict) = c[first];
    return filledFromCall(&dict, c, first + 1);
}

void defineDefaultDict(TypeBuilder& type) {
    type.constructor("default_factory=None, source=(), /, **kwargs",
                     [](Call& c) { return initialiseDefaultDict(*makeRef<DefaultDict>(Value()), c, 0); });
    type.function("__new__", "cls, /, *args, **kwargs",
                  [](Call& c) { return makeAs<DefaultDict>(c[0], DefaultDict::scriptType, Value()); });
    type.method("__init__", "self, default_factory=None, source=(), /, **kwargs", [](Call& c) -> Value {
        initialiseDefaultDict(c.self<DefaultDict>(), c, 1);
        return {};
    });
    type.property(
        "default_factory", [](Call& c) -> Value { return *c.self<DefaultDict>().factory; },
        [](Call& c) -> Value { return c.self<DefaultDict>().factory.edit(c.self<DefaultDict>()) = c[1]; });
}

const Type DefaultDict::scriptType{"collections.defaultdict", defineDefaultDict, &Dict::scriptType};

class Counter : public Dict {
public:
    static const Type scriptType;

    Counter() : Dict(scriptType) {}

    // Adds or subtracts the counts of a dict, or one for each item of another iterable.
    void tally(BinaryOperator operation, const Value& source) {
        const bool hasCounts = source.as<Dict>() != nullptr;
        for (const Value& key : collect(source)) {
            const Value count = getItem(key);
            const Value added = hasCounts ? script::getItem(source, key) : 1;
            Value sum = quickBinary(operation, count, added);
            set(key, sum.isAbsent() ? script::binary(operation, count, added) : std::move(sum));
        }
    }
    Value mostCommon() {
        const Value countOfPair =
            makeFunction("count", "pair", [](Call& c) -> Value { return script::getItem(c[0], 1); });
        return makeList(sortedValues(collect(makeRef<DictView>(this, DictView::Part::Items)), countOfPair, true));
    }

    Ref<Dict> emptyCopy() const override { return makeRef<Counter>(); }
    Value getItem(const Value& key) override {
        const Value* count = find(key);
        return count ? *count : 0;
    }
    std::string repr() override {
        return type().name() + "(" + (size() == 0 ? "" : script::repr(script::call(Dict::scriptType, {mostCommon()}))) +
               ")";
    }
    Value inPlace(BinaryOperator operation, const Value& other) override {
        const Value result = binary(operation, other, false);
        if (!result.as<Counter>()) {
            return Value::absent();
        }
        replaceTable(result.as<Counter>()->table());
        return this;
    }
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override {
        if (!other.as<Counter>() || operation == BinaryOperator::Equal || operation == BinaryOperator::NotEqual) {
            return Dict::binary(operation, other, reflected);
        }
        if (operation != BinaryOperator::Add && operation != BinaryOperator::Subtract) {
            throw notSupported(fmt::format("Counter {} Counter", symbolOf(operation)));
        }
        const auto result = makeRef<Counter>();
        result->update(this);
        result->tally(operation, other);
        for (const auto& [key, count] : result->items()) {
            if (!script::truth(script::binary(BinaryOperator::Greater, count, 0))) {
                result->deleteItem(key);
            }
        }
        return result;
    }
};

Value tallyArguments(Counter& counter, BinaryOperator operation, const Call& c, int source) {
    if (c.has(source)) {
        counter.tally(operation, c[source]);
    }
    for (const auto& [name, count] : c.extraKeywords()) {
        counter.set(name.text(), binary(operation, counter.getItem(name.text()), count));
    }
    return {};
}

Value totalCount(Call& c) {
    Value total = 0;
    for (const auto& item : c.self<Counter>().items()) {
        total = binary(BinaryOperator::Add, total, item.second);
    }
    return total;
}

void defineCounter(TypeBuilder& type) {
    type.constructor(
        "iterable=None, /, **kwargs",
        [](Call& c) -> Value {
            const auto counter = makeRef<Counter>();
            tallyArguments(*counter, BinaryOperator::Add, c, 0);
            return counter;
        },
        "A dict of how often each item occurs.");
    type.method("update", "self, iterable=None, /, **kwargs",
                [](Call& c) -> Value { return tallyArguments(c.self<Counter>(), BinaryOperator::Add, c, 1); });
    type.function("__new__", "cls, /, *args, **kwargs",
                  [](Call& c) { return makeAs<Counter>(c[0], Counter::scriptType); });
    type.alias("__init__", "update");
    type.method("subtract", "self, iterable=None, /, **kwargs",
                [](Call& c) -> Value { return tallyArguments(c.self<Counter>(), BinaryOperator::Subtract, c, 1); });
    type.method("most_common", "self, n=None", [](Call& c) -> Value {
        const Value stop = c.has(1) ? std::max<std::int64_t>(c.integer(1), 0) : Value();
        return getItem(c.self<Counter>().mostCommon(), makeRef<Slice>(Value(), stop, Value()));
    });
    type.method("total", "self", totalCount);
    type.lacks("elements");
}

const Type Counter::scriptType{"collections.Counter", defineCounter, &Dict::scriptType};

} // namespace

void defineCollectionsModule(ModuleBuilder& m) {
    m.type(Dict::orderedType);
    m.type(DefaultDict::scriptType);
    m.type(Counter::scriptType);
    addNamedTuple(m);
    m.fromLibrary("_deque", "deque");
    m.lacks("ChainMap UserDict UserList");
}

} // namespace td::script
