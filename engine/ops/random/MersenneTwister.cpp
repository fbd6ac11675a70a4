#include "engine/ops/random/MersenneTwister.h"

#include "engine/backend/Loader.h"

#include <algorithm>
#include <random>

namespace td::ops {
namespace {

using DrawForm = backend::MersenneDraw::Form;

template <class Element>
void drawInBulk(DrawForm form, std::span<Element> out, std::uint32_t* state, int& position, double scale = 1,
                double offset = 0) {
    const DType dtype = std::is_same_v<Element, double> ? DType::Float64 : DType::Float32;
    backend::cpuBackend().run(
        backend::MersenneDraw{form, out.data(), std::ssize(out), state, &position, dtype, scale, offset});
}

} // namespace

// std::mt19937 gives the same words, but hides its state from the vector kernels and cannot be seeded by a key.
MersenneTwister::MersenneTwister(std::uint32_t seed) {
    for (std::uint32_t index = 0; index < stateWords; ++index) {
        state_[index] = seed;
        seed = 1812433253 * (seed ^ seed >> 30) + index + 1;
    }
}

MersenneTwister MersenneTwister::fromKey(std::span<const std::uint32_t> key) {
    MersenneTwister twister(19650218);
    std::uint32_t* state = twister.state_;
    std::uint32_t at = 1;
    const auto stir = [&](std::uint32_t factor, std::uint32_t addend) {
        state[at] = (state[at] ^ (state[at - 1] ^ state[at - 1] >> 30) * factor) + addend;
        if (++at == stateWords) {
            state[0] = state[stateWords - 1];
            at = 1;
        }
    };
    for (std::size_t round = 0; round < std::max<std::size_t>(stateWords, key.size()); ++round) {
        const auto word = static_cast<std::uint32_t>(round % key.size());
        stir(1664525, key[word] + word);
    }
    for (int round = 1; round < stateWords; ++round) {
        stir(1566083941, -at);
    }
    state[0] = 0x80000000;
    return twister;
}

// The kernel twists the whole state, in vector registers, before it draws the first word. That word is put back.
void MersenneTwister::twist() {
    std::uint32_t first = 0;
    fillWords({&first, 1});
    position_ = 0;
}

void MersenneTwister::fillWords(std::span<std::uint32_t> words) {
    drawInBulk(DrawForm::Words, words, state_, position_);
}

template <class Real>
void MersenneTwister::fillUniforms(std::span<Real> uniforms, Real low, Real width) {
    drawInBulk(DrawForm::Uniforms, uniforms, state_, position_, width, low);
}
template void MersenneTwister::fillUniforms(std::span<float>, float, float);
template void MersenneTwister::fillUniforms(std::span<double>, double, double);

template <class Real>
void MersenneTwister::fillNormals(std::span<Real> normals, double mean, double deviation) {
    drawInBulk(DrawForm::Normals, normals, state_, position_, deviation, mean);
}
template void MersenneTwister::fillNormals(std::span<float>, double, double);
template void MersenneTwister::fillNormals(std::span<double>, double, double);

void MersenneTwister::fillCoins(std::span<float> coins, double chance) {
    drawInBulk(DrawForm::Coins, coins, state_, position_, chance);
}

std::uint64_t unpredictableSeed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(device);
}

} // namespace td::ops
