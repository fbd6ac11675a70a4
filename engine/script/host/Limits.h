#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace td::script {

class Object;

constexpr int deepestCall = 1000;
constexpr int deepestData = 1000;       // containers inside containers, when printed, compared or hashed
constexpr int deepestSyntax = 200;      // brackets and blocks inside one another
constexpr int tallestExpression = 1000; // operators in one chain

namespace stack {
constexpr std::uintptr_t usableBytes = 6'000'000;
inline constinit thread_local std::uintptr_t highestAddress = 0;
void noteOrRefuse(std::uintptr_t address);
} // namespace stack

// Throws a RecursionError once this thread has used most of an 8 MB stack.
inline void requireStack() {
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (stack::highestAddress - here > stack::usableBytes) [[unlikely]] { // also if `here` is the highest yet
        stack::noteOrRefuse(here);
    }
}

// Throws a MemoryError unless `count` pieces of `pieceBytes` fit in the allowance. Small sizes cost nothing.
void requireRoom(std::size_t count, std::size_t pieceBytes = 1);
// text += piece, within the memory allowance.
void appendText(std::string& text, std::string_view piece);

// One level of a walk through nested containers. It throws a RecursionError beyond deepestData, and heeds Stop.
class NestingLevel {
public:
    explicit NestingLevel(const Object* container = nullptr);
    ~NestingLevel() { innermost_ = outer_; }
    NestingLevel(const NestingLevel&) = delete;
    NestingLevel& operator=(const NestingLevel&) = delete;

    // Whether an outer level is walking the same container.
    bool repeats() const;

private:
    static inline constinit thread_local const NestingLevel* innermost_ = nullptr;
    const NestingLevel* outer_;
    const Object* container_;
    int depth_;
};

} // namespace td::script
