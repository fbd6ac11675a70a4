#pragma once

#include "engine/base/Ref.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace td::script {

struct Code;

// Parsed source, for the Interpreter that parsed it. Functions that it defines keep it alive.
class Program final : public Counted {
public:
    Program(std::string source, std::string fileName);
    ~Program() override;

    const std::string& fileName() const { return fileName_; }
    // Without a byte-order mark, and with \n for line ends.
    const std::string& source() const { return source_; }

    // The top-level statements; `a = 1; b = 2` is two.
    std::size_t statementCount() const;
    std::string_view statementText(std::size_t index) const;
    int statementLine(std::size_t index) const;

    // The global names that the top level binds or deletes, imports aside.
    std::vector<std::string> assignedGlobals() const;

    Code& code() const { return *code_; }

    // For the host's own use, such as the folder of the lesson that this came from. See Interpreter::runningPrograms.
    std::string origin;

private:
    std::string source_;
    std::string fileName_;
    std::unique_ptr<Code> code_;
};

// Whether the console should wait for more lines: after an open bracket, triple quote or backslash, or inside a
// compound statement that no blank line has ended. Source with any other mistake is complete.
bool isIncomplete(std::string_view source);

} // namespace td::script
