#include "engine/base/Memory.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"

#include <algorithm>

namespace td::script {
namespace {

constexpr std::int64_t endlessCount = INT64_MAX;

// `pools` is a tuple of tuples.
Value productOfPools(const Value& pools) {
    std::int64_t count = 1;
    for (const Value& pool : *sequenceItems(pools)) {
        if (__builtin_mul_overflow(count, length(pool), &count)) {
            count = endlessCount;
        }
    }
    return makeIterator(count,
                        [pools](std::int64_t position) {
                            Values picked = *sequenceItems(pools);
                            for (auto pick = picked.rbegin(); pick != picked.rend(); ++pick) {
                                const Values& pool = pick->as<Tuple>()->items();
                                *pick = Value(pool[position % std::ssize(pool)]);
                                position /= std::ssize(pool);
                            }
                            return makeTuple(std::move(picked));
                        },
                        {"itertools.product", {pools}});
}

Value productOfIterables(Call& c) {
    if (c.integer("repeat") < 0) {
        throw valueError("repeat cannot be negative.");
    }
    memory::require(c.integer("repeat"), (c.rest().size() + 1) * sizeof(Value));
    Values once;
    for (const Value& iterable : c.rest()) {
        once.push_back(makeTuple(collect(iterable)));
    }
    const Value pools = binary(BinaryOperator::Multiply, makeTuple(once), c.integer("repeat"));
    return productOfPools(pools);
}

// Goes through each iterable that `sources` yields.
class ChainIterator final : public Iterator {
public:
    explicit ChainIterator(Ref<Iterator> sources, Ref<Iterator> current = nullptr)
        : sources_(std::move(sources)), current_(std::move(current)) {}

    Recipe recipe() const override { return {"itertools.chain", {sources_, *current_}}; }

    Value next() override {
        requireStack();
        while (true) {
            throwIfStopped();
            if (const Ref<Iterator> current = *current_) {
                if (Value item = current->next(); !item.isAbsent()) {
                    return item;
                }
            }
            const Value source = sources_->next();
            if (source.isAbsent()) {
                return source;
            }
            current_.edit(*this) = script::iterate(source);
        }
    }
    void visitReferences(References& references) const override {
        references.add(sources_);
        references.addChangeable(*current_);
    }

private:
    Ref<Iterator> sources_;
    Journaled<Ref<Iterator>> current_;
};

Value chainOfIterables(Call& c) {
    return makeRef<ChainIterator>(makeIterator(Values(c.rest().begin(), c.rest().end())));
}

const Type chainType{"itertools.chain", [](TypeBuilder& type) {
                         type.constructor("*iterables", chainOfIterables, "The items of one after another.");
                         type.function("from_iterable", "iterable, /",
                                       [](Call& c) -> Value { return makeRef<ChainIterator>(iterate(c[0])); });
                     }};

Value sliceOfIterator(const Ref<Iterator>& source, std::int64_t start, std::int64_t step, std::int64_t count) {
    const auto item = [source, start, step](std::int64_t position) {
        requireStack();
        for (std::int64_t skipped = position == 0 ? start : step - 1; skipped > 0; --skipped) {
            throwIfStopped();
            if (source->next().isAbsent()) {
                return Value::absent();
            }
        }
        return source->next();
    };
    return makeIterator(count, item, {"itertools.islice", {source, start, step, count}});
}

Value sliceOfIterable(Call& c) {
    const std::int64_t start = c.given(2) ? c.optionalInteger(1).value_or(0) : 0;
    const std::int64_t stop = c.optionalInteger(c.given(2) ? 2 : 1).value_or(endlessCount);
    const std::int64_t step = c.optionalInteger(3).value_or(1);
    if (start < 0 || stop < 0 || step < 1) {
        throw valueError("islice() takes no negative positions, and a step of 1 or more.");
    }
    const std::int64_t count = stop > start ? (stop - start - 1) / step + 1 : 0;
    return sliceOfIterator(iterate(c[0]), start, step, count);
}

Value countFrom(const Value& start, const Value& step) {
    const auto item = [start, step](std::int64_t position) {
        return position == 0 ? start
                             : binary(BinaryOperator::Add, start, binary(BinaryOperator::Multiply, position, step));
    };
    return makeIterator(endlessCount, item, {"itertools.count", {start, step}});
}

Value repeatOf(const Value& item, std::int64_t count) {
    return makeIterator(count, [item](std::int64_t) { return item; }, {"itertools.repeat", {item, count}});
}

// `seen` gathers the items of the first round.
Value cycleFrom(const Ref<Iterator>& source, const Ref<List>& seen) {
    const auto item = [source, seen](std::int64_t position) {
        requireStack();
        const std::int64_t count = std::ssize(seen->items());
        if (Value fresh = position == count ? source->next() : Value::absent(); !fresh.isAbsent()) {
            return seen->edit().emplace_back(std::move(fresh));
        }
        return count > 0 ? seen->items()[position % count] : Value::absent();
    };
    return makeIterator(endlessCount, item, {"itertools.cycle", {source, seen}});
}

Value countUp(Call& c) {
    return countFrom(c[0], c[1]);
}

Value cycleThrough(Call& c) {
    return cycleFrom(iterate(c[0]), makeRef<List>());
}

Value repeatItem(Call& c) {
    return repeatOf(c[0], std::max<std::int64_t>(c.optionalInteger(1).value_or(endlessCount), 0));
}

Value remakeProduct(const RecipeParts& parts) {
    for (const Value& pool : parts.object<Tuple>(0).items()) {
        RecipeParts::require(pool.as<Tuple>() != nullptr);
    }
    return productOfPools(parts[0]);
}

const Maker itertoolsMakers[] = {
    {"itertools.product", remakeProduct},
    {"itertools.count", [](const RecipeParts& parts) { return countFrom(parts[0], parts[1]); }},
    {"itertools.cycle",
     [](const RecipeParts& parts) { return cycleFrom(&parts.object<Iterator>(0), &parts.object<List>(1)); }},
    {"itertools.repeat", [](const RecipeParts& parts) { return repeatOf(parts[0], parts.integer(1)); }},
    {"itertools.islice",
     [](const RecipeParts& parts) {
         return sliceOfIterator(&parts.object<Iterator>(0), parts.integer(1), parts.integer(2, 1), parts.integer(3));
     }},
    {"itertools.chain",
     [](const RecipeParts& parts) -> Value {
         return makeRef<ChainIterator>(&parts.object<Iterator>(0),
                                       parts[1].isNone() ? nullptr : &parts.object<Iterator>(1));
     }},
};

} // namespace

void defineItertoolsModule(ModuleBuilder& module) {
    module.function("product", "*iterables, repeat=1", productOfIterables, "Every way to pick one item from each.");
    module.type(chainType);
    module.function("islice", "iterable, start, stop=None, step=None, /", sliceOfIterable,
                    "A slice of any iterable. With one number, that many items.");
    module.function("count", "start=0, step=1", countUp, "Counts without end.");
    module.function("cycle", "iterable, /", cycleThrough, "The items again and again.");
    module.function("repeat", "object, times=None", repeatItem, "One item again and again.");
    module.fromLibrary("_iterators", "accumulate batched combinations combinations_with_replacement compress dropwhile "
                                     "filterfalse groupby pairwise permutations starmap takewhile zip_longest");
    module.lacks("tee");
}

} // namespace td::script
