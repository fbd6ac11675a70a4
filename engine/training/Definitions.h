#pragma once

#include "engine/session/Snapshots.h"

#include <set>

namespace td {

class History;
namespace script {
class Interpreter;
}

// Finds in the history the few statements that make a variable: its assignment, what adds layers to it, and the
// imports, classes and values that those use. Training is left out, and so are the scripts of experiments.
class Definitions {
public:
    Definitions(const History& history, script::Interpreter& interpreter);

    bool has(const std::string& name) const { return binderOf(name, statements_.size()).has_value(); }
    // Imports first. Throws an Error if there is none, or if it would give restricted code the learner's rights.
    std::string codeOf(const std::string& name) const;
    // Whether its code is all there is to it: no other statement can have used it since, to train it or otherwise.
    bool isAsMade(const std::string& name) const;

private:
    struct Statement {
        std::string code;
        bool isRestricted = false;
        bool isImport = false;
        bool trains = false;
        std::set<std::string> binds;
        std::set<std::string> reads;
        std::set<std::string> readsLater; // in the bodies of its functions
        std::set<std::string> extends;    // as `model.add(...)` and `model.head = ...` do
    };

    static Statement describe(std::string code, script::Interpreter& interpreter);
    std::optional<std::size_t> binderOf(const std::string& name, std::size_t before) const;

    std::vector<Statement> statements_;
};

} // namespace td
