#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Value.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace td {

namespace script {
class Interpreter;
}

// An interpreter's state: the objects that each experiment's latest run made for its views. They stay whatever
// becomes of the variables, and are taken back with the step that made them.
class RunObjects final : public Counted {
public:
    using Objects = std::map<std::string, script::Value>; // by the names that the script gave them
    // An experiment has no Objects while the variables still are its own: during its run, or from a file that does
    // not list them.
    using ByExperiment = std::map<std::string, std::optional<Objects>>;

    const ByExperiment& all() const { return *all_; }
    void set(const std::string& experiment, std::optional<Objects> objects);
    // From the globals of these names, when its run has ended.
    void take(const script::Interpreter& interpreter, const std::string& experiment,
              const std::vector<std::string>& names);
    // Absent if the run made none.
    script::Value find(const script::Interpreter& interpreter, const std::string& experiment,
                       const std::string& name) const;

    // `runAgain` runs some experiment's code once more, and what it makes takes the place of what that made before.
    void renewAfter(const script::Interpreter& interpreter, const std::function<void()>& runAgain);

private:
    Journaled<ByExperiment> all_;
};

} // namespace td
