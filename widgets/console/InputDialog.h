#pragma once

#include <QDialog>

#include <future>
#include <memory>

namespace td {

class WorkspaceLink;

// Takes the line that a script's input() waits for. Closing it stops the code.
class InputDialog : public QDialog {
    Q_OBJECT

public:
    // Shows one whenever the code asks, for as long as `parent` lives.
    static void serve(WorkspaceLink& link, QWidget* parent);

private:
    InputDialog(const QString& prompt, std::shared_ptr<std::promise<std::string>> reply, QWidget* parent);
};

} // namespace td
