#include "engine/base/StateWords.h"
#include "engine/base/Twister.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Errors.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <random>
#include <unordered_set>

// Each function takes its draws as CPython's does, so that a seed gives the same numbers.
namespace td::script {
namespace {

class PythonRandom {
public:
    PythonRandom() : PythonRandom(std::random_device()()) {}
    explicit PythonRandom(std::uint64_t seed) {
        const std::uint32_t key[] = {static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32)};
        twister_ = Twister::fromKey({key, key[1] == 0 ? 1U : 2U});
    }

    std::uint64_t bits(int count) {
        const std::uint64_t low = count == 0 ? 0 : twister_.next() >> std::max(32 - count, 0);
        return count <= 32 ? low : low | bits(count - 32) << 32;
    }
    double fraction() {
        const std::uint64_t high = bits(27);
        return static_cast<double>(high << 26 | bits(26)) * 0x1p-53;
    }
    std::int64_t below(std::int64_t limit) {
        const auto bound = static_cast<std::uint64_t>(limit);
        std::uint64_t drawn = bound;
        while (drawn >= bound) {
            drawn = bits(static_cast<int>(std::bit_width(bound)));
        }
        return static_cast<std::int64_t>(drawn);
    }
    // Box and Muller's method, which makes two at a time.
    double gauss() {
        if (spareGauss_) {
            return *std::exchange(spareGauss_, std::nullopt);
        }
        const double angle = fraction() * (2 * std::numbers::pi);
        const double radius = std::sqrt(-2 * std::log(1 - fraction()));
        spareGauss_ = std::sin(angle) * radius;
        return std::cos(angle) * radius;
    }

    void exchangeState(StateWords& words) {
        twister_.exchangeState(words);
        spareGauss_ = words.exchangeSpare(spareGauss_);
    }

private:
    Twister twister_;
    std::optional<double> spareGauss_;
};

struct RandomModuleState final : Counted {
    Journaled<PythonRandom> generator;
};

PythonRandom& sessionRandom() {
    auto& state = Interpreter::current().state<RandomModuleState>();
    return state.generator.edit(state);
}

Value seedRandom(Call& c) {
    if (c[0].isObject()) {
        throw notSupported(fmt::format("random.seed({})", typeName(c[0])));
    }
    const std::uint64_t number = c[0].isFloat() ? hash(c[0]) : c[0].asInt();
    sessionRandom() =
        c[0].isNone() ? PythonRandom() : PythonRandom(c[0].isInt() && c[0].asInt() < 0 ? 0 - number : number);
    return {};
}

Value pickFrom(const Call& c, const Value& sequence, const char* errorClass) {
    const std::int64_t count = length(sequence);
    if (count == 0) {
        throw Error(errorClass, Text("{}() has nothing to choose from.", c.functionName()));
    }
    return getItem(sequence, sessionRandom().below(count));
}

Value shuffleInPlace(Call& c) {
    for (std::int64_t last = length(c[0]) - 1; last > 0; --last) {
        const std::int64_t other = sessionRandom().below(last + 1);
        const Value picked = getItem(c[0], other);
        const Value displaced = getItem(c[0], last);
        setItem(c[0], last, picked);
        setItem(c[0], other, displaced);
        throwIfStopped();
    }
    return {};
}

// From a small population it removes what it draws; from a large one it draws again on a repeat.
Value sampleWithoutRepeats(Call& c) {
    if (!sequenceItems(c[0]) && !c[0].as<Range>() && !c[0].as<Str>() &&
        c[0].type().qualifiedName() != "collections.deque") {
        throw c.wrongType(0, "a list, a tuple, a range or a string");
    }
    const std::int64_t size = length(c[0]);
    const std::int64_t wanted = c.integer(1);
    if (wanted < 0 || wanted > size) {
        throw valueError(Text("cannot take a sample of {} from {} item(s).", wanted, size));
    }
    requireRoom(wanted, 4 * sizeof(Value));
    const double small =
        21 + (wanted > 5 ? std::pow(4, std::ceil(std::log(3.0 * static_cast<double>(wanted)) / std::log(4))) : 0);
    Values pool = static_cast<double>(size) <= small ? collect(c[0]) : Values();
    std::unordered_set<std::int64_t> taken;
    Values sample;
    while (std::ssize(sample) < wanted) {
        const std::int64_t position = sessionRandom().below(pool.empty() ? size : std::ssize(pool));
        if (!pool.empty()) {
            sample.push_back(std::exchange(pool[position], pool.back()));
            pool.pop_back();
        } else if (taken.insert(position).second) {
            sample.push_back(getItem(c[0], position));
        }
    }
    return makeList(std::move(sample));
}

Value sampleWithRepeats(Call& c) {
    const std::int64_t size = length(c[0]);
    std::vector<double> totals;
    for (const Value& weight : c.has("weights") ? collect(c["weights"]) : Values()) {
        totals.push_back((totals.empty() ? 0 : totals.back()) + toDouble(weight));
    }
    if (c.has("weights") &&
        (std::ssize(totals) != size || totals.empty() || !(totals.back() > 0) || std::isinf(totals.back()))) {
        throw valueError("choices() needs one weight for each item, with a finite total above zero.");
    }
    const std::int64_t wanted = std::max<std::int64_t>(c.integer("k"), 0);
    requireRoom(wanted, sizeof(Value));
    Values sample(wanted);
    for (Value& item : sample) {
        const double fraction = sessionRandom().fraction();
        item = getItem(c[0], totals.empty()
                                 ? static_cast<std::int64_t>(fraction * static_cast<double>(size))
                                 : std::upper_bound(totals.begin(), totals.end() - 1, fraction * totals.back()) -
                                       totals.begin());
    }
    return makeList(std::move(sample));
}

// Kinderman and Monahan's ratio of uniforms.
Value normalVariate(Call& c) {
    const double scale = 4 * std::exp(-0.5) / std::sqrt(2.0);
    while (true) {
        const double first = sessionRandom().fraction();
        const double second = 1 - sessionRandom().fraction();
        const double normal = scale * (first - 0.5) / second;
        if (normal * normal / 4 <= -std::log(second)) {
            return c.real(0) + normal * c.real(1);
        }
    }
}

} // namespace

void exchangeRandomState(StateWords& words) {
    auto& state = Interpreter::current().state<RandomModuleState>();
    state.generator.edit(state).exchangeState(words);
}

void defineRandomModule(ModuleBuilder& m) {
    m.function("seed", "a=None, !version=2", seedRandom, "Makes the numbers that follow repeatable.");
    m.function("random", "", [](Call&) -> Value { return sessionRandom().fraction(); }, "A float from 0 up to 1.");
    m.shortcut("random", [](ValueSpan given) { return given.empty() ? sessionRandom().fraction() : Value::absent(); });
    m.function("uniform", "a, b",
               [](Call& c) -> Value { return c.real(0) + (c.real(1) - c.real(0)) * sessionRandom().fraction(); });
    m.function(
        "randint", "a, b",
        [](Call& c) -> Value {
            return pickFrom(c, makeRef<Range>(c.integer(0), binary(BinaryOperator::Add, c.integer(1), 1).asInt(), 1),
                            "ValueError");
        },
        "A whole number from a to b, both included.");
    m.function("randrange", "start, stop=None, step=1", [](Call& c) -> Value {
        return pickFrom(c, makeRef<Range>(c.has(1) ? c.integer(0) : 0, c.integer(c.has(1) ? 1 : 0), c.integer(2)),
                        "ValueError");
    });
    m.function("choice", "seq", [](Call& c) -> Value { return pickFrom(c, c[0], "IndexError"); });
    m.function("choices", "population, weights=None, *, k=1, !cum_weights=None", sampleWithRepeats);
    m.function("sample", "population, k, *, !counts=None", sampleWithoutRepeats);
    m.function("shuffle", "x", shuffleInPlace, "Shuffles the list itself, and returns None.");
    m.function("gauss", "mu=0.0, sigma=1.0",
               [](Call& c) -> Value { return c.real(0) + sessionRandom().gauss() * c.real(1); });
    m.function("normalvariate", "mu=0.0, sigma=1.0", normalVariate);
    m.lacks("Random betavariate expovariate gammavariate getrandbits getstate lognormvariate setstate triangular");
}

} // namespace td::script
