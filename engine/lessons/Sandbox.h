#pragma once

#include "engine/lessons/Lesson.h"
#include "engine/session/Session.h"

namespace td {

// An empty session in which a lesson's code runs apart from the learner's variables, under a lesson's restrictions.
// It obeys the Stop flag of whoever made it.
class Sandbox final : private WorkspaceListener {
public:
    Sandbox(const Lesson& lesson, const DataSource& data);

    // Throws the code's Error. `title` names the code there.
    void run(const std::string& code, const std::string& title, CodeLanguage language = CodeLanguage::Python);
    script::Value evaluate(const std::string& expression, const std::string& title);
    // Seeds every generator.
    void seed(std::uint32_t number);
    // Runs the blocks that the one at `place` relies on.
    void layGroundwork(const Lesson& lesson, BlockPlace place, Dialect dialect);
    script::Interpreter& interpreter() { return session_.interpreter(); }

    // What was printed since the last call.
    std::string takeOutput() { return std::exchange(output_, {}); }

private:
    void printed(std::string_view text, bool isNotice) override;

    std::string output_;
    RunControl control_;
    Session session_{*this, control_};
    const std::atomic<bool>* outerStop_ = StopScope::flag();
    Session::Running running_{session_, {}};
    StopScope stopScope_{outerStop_ ? *outerStop_ : control_.stopFlag()};
};

} // namespace td
