#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace td::script {

// Where the parser finds a script's statements, for a host that rewrites the script. Safe on any thread.
class Outline {
public:
    // Bytes of source().
    struct Stretch {
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    enum class Kind : std::uint8_t { Assignment, Update, For, If, Other }; // Update: += and the like

    struct Entry {
        Kind kind = Kind::Other;
        Stretch whole;
        std::string target;      // the name that it assigns, if that is a single one
        Stretch value;           // what is assigned, looped over or first tested
        std::vector<Entry> body; // of for, while, with, or the first branch of if
    };

    // Throws a SyntaxError.
    explicit Outline(std::string_view script);

    // The script as a Program has it.
    const std::string& source() const { return source_; }
    const std::vector<Entry>& statements() const { return statements_; }

    std::string_view textOf(Stretch stretch) const;
    // At the top level. Null if there is none.
    const Entry* firstAssignmentTo(std::string_view name) const;
    std::size_t columnOf(std::size_t place) const;
    std::size_t startOfLineAfter(std::size_t place) const;

private:
    std::string source_;
    std::vector<Entry> statements_;
};

} // namespace td::script
