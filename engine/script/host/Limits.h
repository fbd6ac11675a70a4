#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace td::script {

class Object;

constexpr int deepestCall = 1000;
constexpr int deepestData = 1000;       // containers inside containers, when printed, compared or hashed
constexpr int deepestSyntax = 200;      // brackets and blocks inside one another
constexpr int tallestExpression = 1000; // operators in one chain

// Throws a RecursionError once this thread has used most of an 8 MB stack.
void requireStack();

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
