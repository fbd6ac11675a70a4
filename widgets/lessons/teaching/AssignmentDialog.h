#pragma once

class QWidget;

// A teacher's two commands. Each asks which lessons are set: of the open folder, or else of the built-in course.
namespace td {

class Classroom;
class WorkspaceLink;

void offerStudentCopy(WorkspaceLink& link, const Classroom& classroom, QWidget* parent);
void offerMarking(WorkspaceLink& link, const Classroom& classroom, QWidget* parent);

} // namespace td
