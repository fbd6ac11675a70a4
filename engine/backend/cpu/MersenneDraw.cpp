#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>
#include <numbers>

// MT19937, arranged so that each loop vectorises; std::mt19937 gives the same words one at a time.
namespace td::backend::cpu {
namespace {

constexpr int stateWords = 624;
constexpr int twistReach = 397;

inline std::uint32_t twisted(std::uint32_t word, std::uint32_t next, std::uint32_t far) {
    return far ^ ((word & 0x80000000) | (next & 0x7FFFFFFF)) >> 1 ^ (-(next & 1) & 0x9908B0DF);
}

void twist(std::uint32_t* state) {
    constexpr int turn = stateWords - twistReach;
    for (int index = 0; index < turn; ++index) {
        state[index] = twisted(state[index], state[index + 1], state[index + twistReach]);
    }
    for (int index = turn; index < stateWords - 1; ++index) {
        state[index] = twisted(state[index], state[index + 1], state[index - turn]);
    }
    state[stateWords - 1] = twisted(state[stateWords - 1], state[0], state[twistReach - 1]);
}

inline std::uint32_t tempered(std::uint32_t word) {
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680;
    word ^= word << 15 & 0xEFC60000;
    return word ^ word >> 18;
}

inline float uniformOf(std::uint32_t word) {
    return static_cast<float>(static_cast<std::int32_t>(tempered(word) & 0xFFFFFF)) * 0x1p-24f;
}

[[gnu::flatten]] void transformToNormals(float* values, Index count) {
    using namespace Eigen::internal;
    for (float* block = values; block < values + count; block += 16) {
        for (float* first = block; first < block + 8; first += packetSize<float>) {
            const Packet<float> radius = psqrt(-2.0f * plog(1.0f - loadPacket(first)));
            const Packet<float> angle = 2 * std::numbers::pi_v<float> * loadPacket(first + 8);
            storePacket(first, radius * pcos(angle));
            storePacket(first + 8, radius * psin(angle));
        }
    }
}

void drawRange(const MersenneDraw& draw, Index begin, Index end) {
    while (begin < end) {
        if (*draw.position >= stateWords) {
            twist(draw.state);
            *draw.position = 0;
        }
        const std::uint32_t* words = draw.state + *draw.position;
        const Index count = std::min<Index>(end - begin, stateWords - *draw.position);
        if (draw.form == MersenneDraw::Form::Words) {
            std::transform(words, words + count, static_cast<std::uint32_t*>(draw.out) + begin,
                           [](auto word) { return tempered(word); });
        } else {
            std::transform(words, words + count, static_cast<float*>(draw.out) + begin,
                           [](auto word) { return uniformOf(word); });
        }
        *draw.position += static_cast<int>(count);
        begin += count;
    }
}

} // namespace

// The words can only come one after another, so one task draws a batch while the others transform the batch before.
void run(const MersenneDraw& draw, const Call& call) {
    constexpr Index batch = 16 * taskElements, part = taskElements / 2;
    const bool normals = draw.form == MersenneDraw::Form::Normals;
    for (Index drawn = 0, finished = 0; finished < draw.count;) {
        const Index next = std::min(draw.count, drawn + batch);
        const auto work = [&](Index task) {
            if (task == 0) {
                drawRange(draw, drawn, next);
            } else {
                const Index begin = finished + (task - 1) * part;
                transformToNormals(static_cast<float*>(draw.out) + begin, std::min(part, drawn - begin));
            }
        };
        const Index tasks = 1 + divideUp(drawn - finished, part);
        parallelRanges(call, tasks, draw.count <= part ? tasks : 1, [&](Index begin, Index end) {
            for (Index task = begin; task < end; ++task) {
                work(task);
            }
        });
        finished = normals ? drawn : next;
        drawn = next;
        if (drawn < draw.count) {
            pollStop(call);
        }
    }
}

} // namespace td::backend::cpu
