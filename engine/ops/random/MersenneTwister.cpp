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

void MersenneTwister::fillSplitUniforms(std::span<double> uniforms) {
    drawInBulk(DrawForm::SplitUniforms, uniforms, state_, position_);
}

void MersenneTwister::fillPolarNormals(std::span<double> normals) {
    drawInBulk(DrawForm::PolarNormals, normals, state_, position_);
}

std::uint64_t unpredictableSeed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(device);
}

} // namespace td::ops
