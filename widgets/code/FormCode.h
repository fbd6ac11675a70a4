#pragma once

#include <QString>

namespace td {

class WorkspaceLink;

// A form's Python as the learner has chosen to see it, cut short if it is long. Where C# has no form for it, a comment
// says so.
QString shownFormCode(const WorkspaceLink& link, const std::string& python);

// A line to try first, in the chosen framework and language.
QString firstLineFor(const WorkspaceLink& link);

} // namespace td
