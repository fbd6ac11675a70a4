#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/base/Twister.h"

#include <functional>
#include <numbers>

namespace td::backend::cpu {
namespace {

constexpr int stateWords = Twister::stateWords;

// Writes convert(word) for each of the next words.
template <class Out, class Convert>
void drawWords(const MersenneDraw& draw, Out* out, Index count, Convert convert) {
    while (count > 0) {
        if (*draw.position >= stateWords) {
            Twister::twist(draw.state);
            *draw.position = 0;
        }
        const std::uint32_t* words = draw.state + *draw.position;
        const Index taken = std::min<Index>(count, stateWords - *draw.position);
        out = std::transform(words, words + taken, out,
                             [=](std::uint32_t word) { return convert(Twister::tempered(word)); });
        *draw.position += static_cast<int>(taken);
        count -= taken;
    }
}

// Writes convert(uniform) for each of the next pairs of words.
template <class T, class Convert>
void drawWideUniforms(const MersenneDraw& draw, T* out, Index count, Convert convert) {
    std::uint32_t words[2 * stateWords];
    for (Index pairs = 0; count > 0; count -= pairs, out += pairs) {
        pairs = std::min<Index>(count, stateWords);
        drawWords(draw, words, 2 * pairs, std::identity());
        for (Index pair = 0; pair < pairs; ++pair) {
            // Two exact parts, since only AVX-512 converts 64-bit integers in vector registers.
            const std::uint32_t high = words[2 * pair] & 0x1FFFFF, low = words[2 * pair + 1];
            out[pair] = convert(static_cast<std::int32_t>(high << 8 | low >> 24) * 0x1p-29 +
                                static_cast<std::int32_t>(low & 0xFFFFFF) * 0x1p-53);
        }
    }
}

void drawSplitUniforms(const MersenneDraw& draw, double* out, Index count) {
    std::uint32_t words[2 * stateWords];
    for (Index pairs = 0; count > 0; count -= pairs, out += pairs) {
        pairs = std::min<Index>(count, stateWords);
        drawWords(draw, words, 2 * pairs, std::identity());
        for (Index pair = 0; pair < pairs; ++pair) {
            out[pair] = static_cast<std::int32_t>(words[2 * pair] >> 5) * 0x1p-27 +
                        static_cast<std::int32_t>(words[2 * pair + 1] >> 6) * 0x1p-53;
        }
    }
}

// Points inside the unit circle, each as y and x. No more are drawn than are missing, so no word is skipped.
void drawPointsInCircle(const MersenneDraw& draw, double* out, Index count) {
    double uniforms[stateWords];
    for (const double* end = out + count; out < end;) {
        const Index drawn = std::min<Index>(end - out, stateWords);
        drawSplitUniforms(draw, uniforms, drawn);
        for (Index index = 0; index < drawn; index += 2) {
            const double x = 2 * uniforms[index] - 1, y = 2 * uniforms[index + 1] - 1, squaredRadius = x * x + y * y;
            out[0] = y;
            out[1] = x;
            out += 2 * ((squaredRadius < 1) & (squaredRadius != 0));
        }
    }
}

void stretchPointsToNormals(double* points, Index count) {
    double squaredRadii[blockLength], logs[blockLength];
    const void* const inputs[] = {squaredRadii, squaredRadii, squaredRadii};
    for (Index pairs = 0; count > 0; count -= 2 * pairs, points += 2 * pairs) {
        pairs = std::min(count / 2, blockLength);
        for (Index pair = 0; pair < pairs; ++pair) {
            squaredRadii[pair] = points[2 * pair] * points[2 * pair] + points[2 * pair + 1] * points[2 * pair + 1];
        }
        mapLoopFor(MapOp::Log, DType::Float64)(MapOp::Log, logs, inputs, pairs);
        for (Index pair = 0; pair < pairs; ++pair) {
            const double scale = std::sqrt(-2 * logs[pair] / squaredRadii[pair]);
            points[2 * pair] *= scale;
            points[2 * pair + 1] *= scale;
        }
    }
}

template <class T>
void drawUniforms(const MersenneDraw& draw, T* out, Index count) {
    if (draw.form == MersenneDraw::Form::Coins) {
        drawWideUniforms(draw, out, count,
                         [chance = draw.scale](double value) { return value < chance ? T(1) : T(0); });
    } else if constexpr (std::is_same_v<T, double>) {
        if (draw.form == MersenneDraw::Form::SplitUniforms) {
            drawSplitUniforms(draw, out, count);
        } else if (draw.form == MersenneDraw::Form::PolarNormals) {
            drawPointsInCircle(draw, out, count);
        } else {
            drawWideUniforms(draw, out, count, std::identity());
        }
    } else {
        drawWords(draw, out, count, [](std::uint32_t word) {
            return static_cast<float>(static_cast<std::int32_t>(word & 0xFFFFFF)) * 0x1p-24f;
        });
    }
}

void transformToNormals(double* values, Index count) {
    for (double* block = values; block < values + count; block += 16) {
        for (double* first = block; first < block + 8; ++first) {
            const double radius = std::sqrt(-2 * std::log(1 - *first)), angle = 2 * std::numbers::pi * first[8];
            *first = radius * std::cos(angle);
            first[8] = radius * std::sin(angle);
        }
    }
}

[[gnu::flatten]] void transformToNormals(float* values, Index count) {
    using namespace Eigen::internal;
    constexpr Index lanes = narrowSize<float>;
    for (float* block = values; block < values + count; block += 16) {
        for (float* first = block; first < block + 8; first += lanes) {
            const Packet<float, lanes> radius = psqrt(-2.0f * plog(1.0f - loadPacket<float, lanes>(first)));
            const Packet<float, lanes> angle = 2 * std::numbers::pi_v<float> * loadPacket<float, lanes>(first + 8);
            storePacket(first, radius * pcos(angle));
            storePacket(first + 8, radius * psin(angle));
        }
    }
}

bool isRescaled(const MersenneDraw& draw) {
    return (draw.form == MersenneDraw::Form::Uniforms || draw.form == MersenneDraw::Form::Normals) &&
           (draw.scale != 1 || draw.offset != 0);
}

template <class T>
void finishDraws(const MersenneDraw& draw, T* values, Index count) {
    if (draw.form == MersenneDraw::Form::Normals) {
        transformToNormals(values, count);
    }
    if constexpr (std::is_same_v<T, double>) {
        if (draw.form == MersenneDraw::Form::PolarNormals) {
            stretchPointsToNormals(values, count);
        }
    }
    if (isRescaled(draw)) {
        const auto scale = static_cast<T>(draw.scale), offset = static_cast<T>(draw.offset);
        std::transform(values, values + count, values, [=](T value) { return std::fma(value, scale, offset); });
    }
}

// The words can only come one after another, so one task draws a batch while the others finish the batch before.
template <class T>
void drawInBatches(const MersenneDraw& draw, T* out, const Call& call) {
    constexpr Index part = taskElements / 2;
    const Index batch = std::clamp(roundUp(draw.count / 8, part), 2 * part, 32 * part);
    const bool needsFinishing =
        draw.form == MersenneDraw::Form::Normals || draw.form == MersenneDraw::Form::PolarNormals || isRescaled(draw);
    touchPages(out, draw.count * Index{sizeof(T)}, call);
    for (Index drawn = 0, finished = 0; finished < draw.count;) {
        const Index next = std::min(draw.count, drawn + batch);
        const auto work = [&](Index task) {
            if constexpr (std::is_integral_v<T>) {
                drawWords(draw, out + drawn, next - drawn, std::identity());
            } else if (task == 0) {
                drawUniforms(draw, out + drawn, next - drawn);
            } else {
                const Index begin = finished + (task - 1) * part;
                finishDraws(draw, out + begin, std::min(part, drawn - begin));
            }
        };
        const Index tasks = 1 + divideUp(drawn - finished, part);
        parallelRanges(call, tasks, draw.count <= part ? tasks : 1, [&](Index begin, Index end) {
            for (Index task = begin; task < end; ++task) {
                work(task);
            }
        });
        finished = needsFinishing ? drawn : next;
        drawn = next;
        if (drawn < draw.count) {
            pollStop(call);
        }
    }
}

} // namespace

void run(const MersenneDraw& draw, const Call& call) {
    if (draw.form == MersenneDraw::Form::Words) {
        drawInBatches(draw, static_cast<std::uint32_t*>(draw.out), call);
    } else {
        visitFloating(draw.dtype, [&]<class T>(T) { drawInBatches(draw, static_cast<T*>(draw.out), call); });
    }
}

} // namespace td::backend::cpu
