#include "engine/base/Memory.h"
#include "engine/base/Stop.h"
#include "engine/dialects/numpy/columns/Columns.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace td::numpy {
namespace {

// From keys to numbers above 0, in one block: a million nodes of std::unordered_map take several times as long.
class KeyTable {
public:
    // 0 for a new key, whose number the caller must set.
    std::int64_t& numberOf(std::int64_t key) {
        if (2 * used_ > slots_.size()) {
            memory::require(4 * slots_.size(), sizeof(Slot));
            for (const Slot& old : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
                if (old.number != 0) {
                    slotOf(old.key) = old;
                }
            }
        }
        Slot& slot = slotOf(key);
        used_ += slot.number == 0 ? 1 : 0;
        slot.key = key;
        return slot.number;
    }

private:
    struct Slot {
        std::int64_t key = 0;
        std::int64_t number = 0;
    };

    Slot& slotOf(std::int64_t key) {
        const auto bits = static_cast<std::uint64_t>(key);
        std::size_t at = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15 >> std::countl_zero(slots_.size() - 1);
        while (slots_[at].number != 0 && slots_[at].key != key) {
            at = (at + 1) & (slots_.size() - 1);
        }
        return slots_[at];
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t used_ = 0;
};

// Numbers the distinct keys in the order in which they first occur. Returns the numbers, and where each first occurs.
Value numberedKeys(std::span<const std::int64_t> keys, const Shape& shape, std::optional<std::int64_t> missing) {
    Flat<std::int64_t> numbers(shape);
    std::vector<std::int64_t> firsts;
    const auto numberAll = [&](const auto& numberFor) {
        const std::span<std::int64_t> out = numbers.edit();
        for (std::size_t i = 0; i < keys.size(); ++i) {
            throwIfStopped();
            if (keys[i] == missing) {
                out[i] = -1;
                continue;
            }
            std::int64_t& number = numberFor(keys[i]); // from 1
            if (number == 0) {
                firsts.push_back(static_cast<std::int64_t>(i));
                number = std::ssize(firsts);
            }
            out[i] = number - 1;
        }
    };
    const auto [lowest, highest] =
        keys.empty() ? std::ranges::minmax_result<std::int64_t>{} : std::ranges::minmax(keys);
    const std::uint64_t span = static_cast<std::uint64_t>(highest) - static_cast<std::uint64_t>(lowest);
    memory::require(keys.size(), 6 * sizeof(std::int64_t));
    if (span <= 4 * keys.size()) {
        std::vector<std::int64_t> table(span + 1);
        numberAll([&table, first = lowest](std::int64_t key) -> std::int64_t& { return table[key - first]; });
    } else {
        KeyTable table;
        numberAll([&](std::int64_t key) -> std::int64_t& { return table.numberOf(key); });
    }
    return script::makeTuple({numbers.array(), makeArray(ops::fromIntegers(firsts, {std::ssize(firsts)}))});
}

// NaN gets the number -1.
Value factorizeNumbers(Call& c) {
    if (!isInexact(toArray(c[0]).dtype())) {
        const Flat<std::int64_t> wholes(c[0]);
        return numberedKeys(wholes.cells(), wholes.shape(), std::nullopt);
    }
    const Flat<double> reals(c[0]);
    Flat<std::int64_t> bits(reals.shape());
    constexpr std::int64_t missing = -1; // the bits of one NaN
    std::ranges::transform(reals.cells(), bits.edit().begin(), [](double real) {
        return std::isnan(real) ? missing : std::bit_cast<std::int64_t>(real == 0 ? 0.0 : real);
    });
    return numberedKeys(bits.cells(), bits.shape(), missing);
}

// A sum that carries its rounding error along, as pandas keeps it.
struct CarriedSum {
    double sum = 0;
    double error = 0;

    void add(double value) {
        const double term = value - error;
        const double next = sum + term;
        error = std::isfinite(next) ? (next - sum) - term : 0;
        sum = next;
    }
};

double meanOfGroup(std::span<double> values) {
    CarriedSum total;
    for (const double value : values) {
        total.add(value);
    }
    return total.sum / static_cast<double>(values.size());
}

enum class Summary : std::uint8_t { Sum, Product, Mean, Min, Max, Variance, Quantile };

// `values` holds no NaN. `setting` is the quantile's fraction, or the degrees of freedom that a variance gives up.
double summarise(std::span<double> values, Summary summary, double setting) {
    const auto count = static_cast<double>(values.size());
    if (summary == Summary::Sum) {
        CarriedSum total;
        std::ranges::for_each(values, [&](double value) { total.add(value); });
        return total.sum;
    }
    if (summary == Summary::Product) {
        return std::accumulate(values.begin(), values.end(), 1.0, std::multiplies());
    }
    if (values.empty() || (summary == Summary::Variance && count <= setting)) {
        return NAN;
    }
    if (summary == Summary::Min || summary == Summary::Max) {
        return summary == Summary::Min ? std::ranges::min(values) : std::ranges::max(values);
    }
    if (summary == Summary::Quantile) {
        const double rank = std::clamp(std::isnan(setting) ? 0 : setting, 0.0, 1.0) * (count - 1);
        const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
        std::nth_element(values.begin(), below, values.end());
        const double share = rank - std::floor(rank);
        if (share == 0) {
            return *below;
        }
        const double above = *std::min_element(below + 1, values.end());
        return share < 0.5 ? *below + (above - *below) * share : above - (above - *below) * (1 - share);
    }
    const double mean = meanOfGroup(values);
    const auto addSquare = [mean](double sum, double value) { return sum + (value - mean) * (value - mean); };
    return summary == Summary::Mean ? mean
                                    : std::accumulate(values.begin(), values.end(), 0.0, addSquare) / (count - setting);
}

// One float64 for each group. NaN and rows of the group -1 are left out. Without `groups`, all rows form one.
Value summariseGroups(Call& c) {
    const auto summary =
        static_cast<Summary>(c.choice("how", {"sum", "prod", "mean", "min", "max", "var", "quantile"}));
    const Flat<double> values(c["values"]);
    const std::int64_t count = std::max<std::int64_t>(c.integer("count"), 0);
    memory::require(values.size() + 2 * count, sizeof(double));
    std::vector<double> ordered(values.size());
    std::vector<std::size_t> ends(count + 1);
    if (c.has("groups")) {
        const Flat<std::int64_t> groups(c["groups"]);
        const auto forEachKept = [&, cells = values.cells(), codes = groups.cells()](const auto& action) {
            for (std::size_t i = 0; i < std::min(cells.size(), codes.size()); ++i) {
                if (codes[i] >= 0 && !std::isnan(cells[i])) {
                    action(placeOfCode(codes[i], count), cells[i]);
                }
            }
        };
        forEachKept([&](std::size_t group, double) { ++ends[group + 1]; });
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        forEachKept([&](std::size_t group, double value) { ordered[ends[group]++] = value; });
    } else {
        const auto isKept = [](double value) { return !std::isnan(value); };
        std::ranges::fill(ends, std::ranges::copy_if(values.cells(), ordered.begin(), isKept).out - ordered.begin());
    }
    Flat<double> results(Shape{count});
    const double setting = c.real("setting");
    std::size_t start = 0;
    for (std::size_t group = 0; double& result : results.edit()) {
        throwIfStopped();
        result = summarise(std::span(ordered).subspan(start, ends[group] - start), summary, setting);
        start = ends[group++];
    }
    return results.array();
}

// The covariance and the correlation of two columns, over the rows in which both have a value.
Value coMoments(Call& c) {
    const Flat<double> left(c[0]);
    const Flat<double> right(c[1]);
    const auto forEachPair = [a = left.cells(), b = right.cells()](const auto& action) {
        throwIfStopped();
        for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
            if (!std::isunordered(a[i], b[i])) {
                action(a[i], b[i]);
            }
        }
    };
    // The sums are of offsets from the first pair, so that a constant column has no spread at all.
    double count = 0;
    std::array<double, 2> first{};
    std::array<double, 2> sums{};
    forEachPair([&](double a, double b) {
        first = count++ == 0 ? std::array{a, b} : first;
        sums = {sums[0] + (a - first[0]), sums[1] + (b - first[1])};
    });
    const std::array means{first[0] + sums[0] / count, first[1] + sums[1] / count};
    std::array<double, 3> products{};
    forEachPair([&](double a, double b) {
        a -= means[0];
        b -= means[1];
        products = {products[0] + a * a, products[1] + b * b, products[2] + a * b};
    });
    const double correlation = std::clamp(products[2] / std::sqrt(products[0] * products[1]), -1.0, 1.0);
    return script::makeTuple({count < 2 ? std::nan("") : products[2] / (count - 1), correlation});
}

// Each value's running maximum or minimum, past NaN.
template <class T>
Value runningExtremeOf(const Flat<T>& values, bool isMaximum) {
    Flat<T> running(values.shape());
    T best = values.size() > 0 ? values.cells()[0] : T();
    std::ranges::transform(values.cells(), running.edit().begin(), [&](T value) {
        best = std::isnan(best) || (isMaximum ? value > best : value < best) ? value : best;
        return std::isnan(value) ? value : best;
    });
    return running.array();
}

Value runningExtreme(Call& c) {
    return isInexact(toArray(c[0]).dtype()) ? runningExtremeOf(Flat<double>(c[0]), c.boolean("maximum"))
                                            : runningExtremeOf(Flat<std::int64_t>(c[0]), c.boolean("maximum"));
}

} // namespace

void defineColumnGroups(script::ModuleBuilder& module) {
    module.function("factorize", "numbers", factorizeNumbers);
    module.function("summarise", "values, how, setting=0, groups=None, count=1", summariseGroups);
    module.function("co_moments", "a, b", coMoments);
    module.function("running_extreme", "values, maximum", runningExtreme);
}

} // namespace td::numpy
