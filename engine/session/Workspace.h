#pragma once

#include "engine/base/FilePath.h"
#include "engine/session/Snapshots.h"

#include <functional>
#include <memory>
#include <string_view>

namespace td {

struct Annotations;
class DataSource;
class History;
class Prelude;
class RunControl;
class RunLog;
class Tensor;
class WorkspaceListener;
namespace io {
struct DigitData;
}
namespace script {
class Interpreter;
class Program;
class Value;
} // namespace script

// The learner's variables, and the one path by which they change. It starts with torch, tf, np and plt imported.
// Everything here, and every Tensor that it hands out, belongs to the thread that made the workspace.
// A const Workspace is what a widget's question gets: it can be read and tried out, and nothing of that lasts.
class Workspace {
public:
    Workspace(WorkspaceListener& listener, RunControl& control);
    Workspace(); // nobody listens, and nothing can stop it
    ~Workspace();

    // An error or Stop keeps what the statement has done as one undo step. Only a form that fails is rolled back.
    Outcome run(const Submission& submission);

    // `observe` gets the code of each later submission, experiments aside, before that runs.
    using Observer = std::function<void(script::Interpreter&, script::Program&)>;
    void setObserver(Observer observe) { observe_ = std::move(observe); }

    // Runs earlier statements once more, each with its own origin, as one step that the history does not repeat.
    Outcome runAgain(const std::vector<Submission>& statements);

    // Runs `code` silently, calls `look`, then takes everything back, seeds included. Throws the code's Error.
    void tryOut(const std::string& code, const std::function<void()>& look) const;
    // The same, and `look` may run more code, which is taken back too.
    void tryOut(const std::string& code, const std::function<void(script::Interpreter&)>& look) const;
    // Tries out a name or an expression, and calls `look` with its value.
    void inspect(std::string_view expression, const std::function<void(const script::Value&)>& look) const;

    // Each returns whether there was a step to take.
    bool undo();
    bool redo();
    bool canUndo() const;
    bool canRedo() const;

    // The history as a script for the real framework.
    std::string historyAsPython() const;
    // Writes that script, and beside it the digits if it loads them.
    void exportHistory(const FilePath& path) const;

    // Without modules, functions, classes and names that begin with an underscore; oldest first.
    std::vector<VariableSummary> variables() const;

    // These three throw an Error that says why, if the name is unknown or (for tensor) holds no numeric tensor.
    // `name` may also be an expression without side effects, such as "pair[0]" or "w.grad".
    VariableSummary variable(std::string_view name) const;
    Tensor tensor(std::string_view name) const;
    std::string printed(std::string_view name) const; // what print(name) writes

    // As torch.set_grad_enabled has left it. A `with` block of the statement under way does not count.
    bool recordsGradients() const;

    // The variables that the learner made by console or form, and that `code` would replace.
    std::vector<std::string> ownVariablesReplacedBy(const std::string& code) const;

    // The built-in sample until another folder is chosen. A folder that cannot be read throws and changes nothing.
    void useDataFolder(const FilePath& folder);       // empty: the sample
    void useDataFolderOfFile(const FilePath& folder); // only until startAfresh
    const io::DigitData& data() const;
    DataSummary dataSummary() const;
    const DataSource& dataSource() const;

    // Begins again from `prelude` with only the learner's choice of data kept, and lets `fill` add to that outside any
    // transaction. If it throws, the workspace is as it was.
    void startAfresh(const Prelude& prelude, const std::function<void()>& fill);
    const Prelude& prelude() const;
    History& history();
    const History& history() const;

    Annotations& annotations();
    const Annotations& annotations() const;
    // Those of the annotations.
    RunLog& runs();
    const RunLog& runs() const;
    // The code of the latest statement that changed anything and can still be undone; empty if it was stopped.
    std::string_view latestChange() const;

    script::Interpreter& interpreter();
    const script::Interpreter& interpreter() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    Observer observe_;
};

} // namespace td
