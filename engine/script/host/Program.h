#pragma once

#include "engine/script/values/Object.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace td::script {

class ScriptModule;
struct Code;

// Parsed source, for the Interpreter that parsed it. Functions that it defines keep it alive.
class Program final : public Object {
public:
    // Only one with a module can be parsed.
    Program(std::string source, std::string fileName, ScriptModule* module = nullptr);
    ~Program() override;

    static constexpr std::size_t mostBytes = 8'000'000;

    // Whose globals it uses.
    ScriptModule& module() const { return *module_; }
    // Library code is part of TensorDesk: errors, notes, watches and file rights pass over its frames.
    bool isLibrary() const { return isLibrary_; }

    const std::string& fileName() const { return fileName_; }
    // Without a byte-order mark, and with \n for line ends.
    const std::string& source() const { return source_; }

    // The top-level statements; `a = 1; b = 2` is two.
    std::size_t statementCount() const;
    std::string_view statementText(std::size_t index) const;
    int statementLine(std::size_t index) const;

    // The global names that the top level binds or deletes, by default imports aside.
    std::vector<std::string> assignedGlobals(bool withImports = false) const;

    Code& code() const { return *code_; }

    void visitReferences(References& references) const override;

    // For the host's own use, such as the folder of the lesson that this came from. See Interpreter::runningPrograms.
    std::string origin;

private:
    std::string source_;
    std::string fileName_;
    Ref<ScriptModule> module_;
    bool isLibrary_;
    std::unique_ptr<Code> code_;
};

// Whether the console should wait for more lines: after an open bracket, triple quote or backslash, or inside a
// compound statement that no blank line has ended. Source with any other mistake is complete.
bool isIncomplete(std::string_view source);

} // namespace td::script
