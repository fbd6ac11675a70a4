#pragma once

#include "engine/csharp/Translation.h"
#include "engine/csharp/writing/Writing.h"

#include <set>

namespace td::csharp {

// Makes one program of code that was entered piece by piece. A file wants its `using` lines first and its classes
// last, and cannot declare a name twice, so a later `a` becomes `a2`.
class JoinedProgram {
public:
    void addCSharp(const std::string& code);
    void addPython(const std::string& code, bool isWholeProgram);
    void leaveOut(const std::string& why, const std::string& code);

    std::string text(const std::string& title) const;

private:
    void arrange(const std::string& code);
    std::string freshName(const std::string& name);

    std::set<std::string> usings_;
    std::string statements_;
    std::string classes_;
    bool lacksStatements_ = false;

    KnownNames known_;
    std::map<std::string, Declaration> declarations_;
    std::map<std::string, std::string> outerNames_; // each name of the top level, and what it is now called
    std::set<std::string> innerNames_;
    std::set<std::string> allWords_;
};

} // namespace td::csharp
