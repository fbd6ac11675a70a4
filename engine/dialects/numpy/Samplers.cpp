#include "engine/dialects/numpy/Samplers.h"

#include "engine/base/Memory.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace td::numpy {
namespace {

using Draw = RandomStream::Draw;

Tensor drawFloats(RandomStream& stream, Draw draw, const Shape& shape) {
    const Tensor draws = ops::allocate(shape, DType::Float64);
    stream.fill(std::span(reinterpret_cast<double*>(draws.writableData()), draws.count()), draw);
    return draws;
}

Value standardDraws(Call& c, RandomStream& stream, Draw draw) {
    if (c.declares("size")) {
        return drawnValue(drawFloats(stream, draw, drawnShape(c)), c.has("size"));
    }
    if (std::ranges::any_of(c.rest(), dialects::isNesting)) {
        throw Error("TypeError", Text("{}() takes each size as an argument of its own.", c.functionName()))
            .withHint(Text("Write np.random.{}(2, 3), or unpack a shape with *.", c.functionName()));
    }
    return drawnValue(drawFloats(stream, draw, dialects::readShape(c.rest())), false);
}

Value uniformDraws(Call& c, RandomStream& stream) {
    return standardDraws(c, stream, &RandomStream::uniform);
}

Value normalDraws(Call& c, RandomStream& stream) {
    return standardDraws(c, stream, &RandomStream::normal);
}

Value scaledDraws(Call& c, RandomStream& stream, Draw draw, const Tensor& offset, const Tensor& scale) {
    const Tensor draws = drawFloats(stream, draw, drawnShape(c, broadcastShapes(offset.shape(), scale.shape())));
    return drawnValue(ops::multiplyAdd.apply({offset, scale, draws}, {.spareOperands = 4}), c.has("size"));
}

Tensor realArgument(Call& c, const char* name) {
    const Tensor array = toArray(c[name]);
    if (isComplex(array.dtype())) {
        throw c.wrongType(name, "real numbers");
    }
    return ops::cast(array, DType::Float64);
}

Tensor scaleArgument(Call& c) {
    const Tensor scale = realArgument(c, "scale");
    if (ops::any(ops::less(scale, 0)).item().toBool()) {
        throw Error("ValueError", "the scale cannot be negative.");
    }
    return scale;
}

Value drawNormal(Call& c, RandomStream& stream) {
    return scaledDraws(c, stream, &RandomStream::normal, realArgument(c, "loc"), scaleArgument(c));
}

Value drawUniform(Call& c, RandomStream& stream) {
    const Tensor low = realArgument(c, "low");
    return scaledDraws(c, stream, &RandomStream::uniform, low, ops::subtract(realArgument(c, "high"), low));
}

Value drawAscendingUniform(Call& c, RandomStream& stream) {
    if (ops::any(ops::less(realArgument(c, "high"), realArgument(c, "low"))).item().toBool()) {
        throw Error("ValueError", "high cannot be less than low.");
    }
    return drawUniform(c, stream);
}

Value typedUniformDraws(Call& c, RandomStream& stream) {
    const DType dtype = readDType(c["dtype"]).value_or(DType::Float64);
    if (dtype != DType::Float32 && dtype != DType::Float64) {
        throw c.wrongType("dtype", "float32 or float64");
    }
    const Draw draw = dtype == DType::Float32 ? &RandomStream::singleUniform : &RandomStream::uniform;
    return drawnValue(ops::cast(drawFloats(stream, draw, drawnShape(c)), dtype), c.has("size"));
}

Tensor drawIntegers(RandomStream& stream, std::int64_t low, std::int64_t high, const Shape& shape, DType dtype,
                    bool withHigh = false) {
    if (shape.count() == 0) {
        return ops::zeros(shape, dtype);
    }
    const int leftOut = withHigh ? 0 : 1;
    if ((withHigh ? low > high : low >= high) || low < lowestOf(dtype).toInteger() ||
        high - leftOut > highestOf(dtype).toInteger()) {
        throw Error("ValueError", Text("there is no range of {} from {} up to {}.", nameOf(dtype), low, high));
    }
    const std::uint64_t highest = static_cast<std::uint64_t>(high) - leftOut - static_cast<std::uint64_t>(low);
    Tensor draws;
    if (sizeOf(dtype) < 4) {
        const int bits = dtype == DType::Bool ? 1 : 8 * static_cast<int>(sizeOf(dtype));
        draws = ops::fromIntegers(stream.narrowUpTo(static_cast<std::uint32_t>(highest), bits, shape.count()), shape);
    } else {
        draws = ops::allocate(shape, DType::Int64);
        stream.fillUpTo(std::span(reinterpret_cast<std::int64_t*>(draws.writableData()), draws.count()), highest);
    }
    return ops::cast(ops::add.apply({draws, ops::number(low)}, {.spareOperands = 1}), dtype);
}

Value drawRandomIntegers(Call& c, RandomStream& stream) {
    const std::optional<DType> dtype = readDType(c["dtype"]);
    if (dtype && isInexact(*dtype)) {
        throw c.wrongType("dtype", "an integer type");
    }
    const auto bound = [&](const char* name) {
        const Tensor number = toArray(c[name], DType::Int64);
        if (number.rank() > 0) {
            throw notSupported(Text("{}() with an array of bounds", c.functionName()));
        }
        return number.item().toInteger();
    };
    const Tensor draws =
        drawIntegers(stream, c.has("high") ? bound("low") : 0, bound(c.has("high") ? "high" : "low"), drawnShape(c),
                     dtype.value_or(DType::Int64), c.declares("endpoint") && c.boolean("endpoint"));
    return c.has("size") || !dtype || c["dtype"].is(script::intType) ? drawnValue(draws, c.has("size"))
                                                                     : makeArrayOrScalar(draws);
}

Tensor shuffledOrder(RandomStream& stream, std::int64_t count) {
    return ops::fromIntegers(stream.permutation(count), {count});
}

Value drawPermutation(Call& c, RandomStream& stream) {
    const Tensor array = toArray(c["x"]);
    if (array.rank() == 0 && isInteger(array.dtype()) && !c["x"].as<Array>()) {
        return makeArray(shuffledOrder(stream, std::max<std::int64_t>(array.item().toInteger(), 0)));
    }
    return makeArray(ops::indexSelect(array, 0, shuffledOrder(stream, array.size(0))));
}

Value shuffleInPlace(Call& c, RandomStream& stream) {
    const std::int64_t count = script::length(c["x"]);
    if (auto* list = c["x"].as<script::List>()) {
        script::Values shuffled;
        for (const std::int64_t position : stream.permutation(count)) {
            shuffled.push_back(list->items()[position]);
        }
        list->edit() = std::move(shuffled);
    } else if (script::findOverride(c["x"], "_counts_as_")) { // an array of text or objects
        script::setItem(c["x"], script::ellipsis(), script::getItem(c["x"], makeArray(shuffledOrder(stream, count))));
    } else {
        const Tensor& array = c.object<Array>("x").tensor();
        ops::copyInto(array, ops::indexSelect(array, 0, shuffledOrder(stream, count)));
    }
    return {};
}

std::vector<double> chancesArgument(Call& c, std::int64_t count) {
    const Tensor written = toArray(c["p"]);
    const std::vector<double> chances = ops::toDoubles(written);
    const double tolerance = std::sqrt(epsilonOf(isFloating(written.dtype()) ? written.dtype() : DType::Float64));
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    if (!(written.shape() == Shape{count}) || !(std::abs(total - 1) <= tolerance) || std::ranges::min(chances) < 0) {
        throw Error("ValueError", Text("p must hold {} probabilities that add up to 1.", count));
    }
    return chances;
}

// Without replacement, each round draws all that are missing and keeps the new ones.
Tensor drawByChance(RandomStream& stream, std::vector<double> chances, const Shape& shape, bool replace) {
    if (!replace && std::ssize(chances) - std::ranges::count(chances, 0.0) < shape.count()) {
        throw Error("ValueError", "too few values have any chance, to choose without replacement.");
    }
    memory::require(shape.count(), sizeof(std::int64_t));
    std::vector<std::int64_t> chosen;
    while (std::ssize(chosen) < shape.count()) {
        std::vector<double> cumulative(chances.size());
        std::partial_sum(chances.begin(), chances.end(), cumulative.begin());
        const auto share = [total = cumulative.back()](double sum) { return sum / total; };
        for (std::int64_t missing = shape.count() - std::ssize(chosen); missing > 0; --missing) {
            throwIfStopped();
            const auto position =
                std::ranges::upper_bound(cumulative, stream.uniform(), {}, share) - cumulative.begin();
            if (replace || std::exchange(chances[position], 0) != 0) {
                chosen.push_back(position);
            }
        }
    }
    return ops::fromIntegers(chosen, shape);
}

Value drawChoice(Call& c, RandomStream& stream) {
    const Tensor population = toArray(c["a"]);
    const int axis = c.declares("axis") && population.rank() > 0 ? axisIn(c.integer("axis"), population.rank()) : 0;
    const std::int64_t count = population.rank() == 0 ? c.integer("a") : population.size(axis);
    const Shape shape = drawnShape(c);
    const bool replace = c.boolean("replace");
    if (population.rank() > 1 && !c.declares("axis")) {
        throw Error("ValueError", "choice() chooses from a vector.")
            .withHint("Choose positions, then index with them.");
    }
    if (count < (replace ? std::min<std::int64_t>(shape.count(), 1) : shape.count())) {
        throw Error("ValueError", Text("cannot choose {} of {} values.", shape.count(), count));
    }
    const Tensor positions = c.has("p") ? drawByChance(stream, chancesArgument(c, count), shape, replace)
                             : replace  ? drawIntegers(stream, 0, count, shape, DType::Int64)
                                        : ops::fromIntegers(stream.sample(count, shape.count()), shape);
    return population.rank() == 0 ? drawnValue(positions, c.has("size"))
                                  : makeArrayOrScalar(ops::indexSelect(population, axis, positions));
}

constexpr Sampler legacyTable[] = {
    {"rand", "*sizes", uniformDraws, "Uniform numbers in [0, 1)."},
    {"random", "size=None", uniformDraws, "Uniform numbers in [0, 1)."},
    {"random_sample", "size=None", uniformDraws, "Uniform numbers in [0, 1)."},
    {"ranf", "size=None", uniformDraws, "Uniform numbers in [0, 1)."},
    {"sample", "size=None", uniformDraws, "Uniform numbers in [0, 1)."},
    {"randn", "*sizes", normalDraws, "Normal numbers with mean 0 and standard deviation 1."},
    {"standard_normal", "size=None", normalDraws, "Normal numbers with mean 0 and standard deviation 1."},
    {"normal", "loc=0.0, scale=1.0, size=None", drawNormal,
     "Normal numbers with mean loc and standard deviation scale."},
    {"uniform", "low=0.0, high=1.0, size=None", drawUniform, "Uniform numbers in [low, high)."},
    {"randint", "low, high=None, size=None, dtype=None", drawRandomIntegers, "Whole numbers in [low, high)."},
    {"permutation", "x", drawPermutation, "A shuffled copy of an array, or of range(x)."},
    {"shuffle", "x", shuffleInPlace, "Shuffles a list, or the rows of an array, in place."},
    {"choice", "a, size=None, replace=True, p=None", drawChoice, "A sample from a vector, or from range(a)."},
};

constexpr Sampler generatorTable[] = {
    {"random", "size=None, dtype=None, !out=None", typedUniformDraws, "Uniform numbers in [0, 1)."},
    {"standard_normal", "size=None, !dtype=None, !out=None", normalDraws,
     "Normal numbers with mean 0 and standard deviation 1."},
    {"normal", "loc=0.0, scale=1.0, size=None", drawNormal,
     "Normal numbers with mean loc and standard deviation scale."},
    {"uniform", "low=0.0, high=1.0, size=None", drawAscendingUniform, "Uniform numbers in [low, high)."},
    {"integers", "low, high=None, size=None, dtype='int64', endpoint=False", drawRandomIntegers,
     "Whole numbers in [low, high), or with endpoint in [low, high]."},
    {"permutation", "x, !axis=0", drawPermutation, "A shuffled copy of an array, or of range(x)."},
    {"shuffle", "x, !axis=0", shuffleInPlace, "Shuffles a list, or the rows of an array, in place."},
    {"choice", "a, size=None, replace=True, p=None, axis=0, !shuffle=True", drawChoice,
     "A sample from an array, or from range(a)."},
};

} // namespace

Value drawnValue(const Tensor& draws, bool sized) {
    return sized || draws.rank() > 0 ? makeArray(draws) : dialects::toPython(draws.item());
}

Shape drawnShape(Call& c, const Shape& ofParameters) {
    const Shape shape = c.has("size") ? dialects::readShape(c["size"]) : ofParameters;
    if (!broadcastsTo(ofParameters, shape)) {
        throw Error("ValueError", Text("parameters of shape ({}) do not fit the size ({}).", describe(ofParameters),
                                       describe(shape)));
    }
    return shape;
}

std::span<const Sampler> legacySamplers() {
    return legacyTable;
}

std::span<const Sampler> generatorSamplers() {
    return generatorTable;
}

} // namespace td::numpy
