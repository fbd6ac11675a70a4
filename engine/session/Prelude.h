#pragma once

#include <cstdint>
#include <string>

namespace td {

class History;

// What a workspace has run before the learner's first line: the imports, and seeds picked at random. The seeds are
// written out so that an exported history repeats even the draws that the learner did not seed.
class Prelude {
public:
    Prelude();
    explicit Prelude(std::uint32_t seed) : seed_(seed) {}

    std::uint32_t seed() const { return seed_; }
    std::string code() const;

    // The history as a script for the real framework, with only those parts of the prelude that it needs:
    // few machines have both PyTorch and TensorFlow.
    std::string scriptOf(const History& history) const;

private:
    std::uint32_t seed_;
};

} // namespace td
