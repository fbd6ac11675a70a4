// Prints this machine's peak float32 arithmetic, in operations a second, and its memory bandwidth, in bytes a second.
// Each is the best of several tries on all cores. The runner compiles it for the processor that it runs on.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>

namespace {

#ifdef __AVX512F__
constexpr int lanes = 16;
#else
constexpr int lanes = 8;
#endif

using Floats = float __attribute__((vector_size(lanes * sizeof(float))));

template <class Work>
double bestRate(unsigned threads, double amountForEach, Work work) {
    double best = 0;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        std::vector<std::jthread> workers;
        for (unsigned thread = 0; thread < threads; ++thread) {
            workers.emplace_back(work, thread);
        }
        workers.clear();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        best = std::max(best, threads * amountForEach / taken.count());
    }
    return best;
}

double peakArithmetic(unsigned threads) {
    constexpr int chains = 12, rounds = 20'000'000;
    return bestRate(threads, 2.0 * lanes * chains * rounds, [](unsigned thread) {
        Floats sums[chains];
        for (int chain = 0; chain < chains; ++chain) {
            sums[chain] = Floats{} + static_cast<float>(chain + thread);
        }
        for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 12
            for (Floats& sum : sums) {
                sum = sum * 0.999f + 0.5f;
            }
        }
        for (const Floats& sum : sums) {
            [[maybe_unused]] const volatile float kept = sum[0];
        }
    });
}

// Updating in place reads and writes each byte once, and wastes no read on what is only written.
double memoryBandwidth(unsigned threads) {
    const std::size_t share = (std::size_t{512} << 20) / sizeof(Floats) / threads;
    std::vector<Floats> values(share * threads);
    return bestRate(threads, 2.0 * sizeof(Floats) * static_cast<double>(share), [&](unsigned thread) {
        std::for_each_n(values.data() + thread * share, share, [](Floats& value) { value += 1.0f; });
    });
}

} // namespace

int main(int count, char** arguments) {
    const unsigned threads = count > 1 ? std::max(1, std::atoi(arguments[1])) : 1;
    std::printf("%g %g\n", peakArithmetic(threads), memoryBandwidth(threads));
}
