#pragma once

#include <QWidget>

class QLabel;

namespace td {

class TensorsPage;
class WorkspaceLink;

// A variable beside the cells, in the views of the Tensors page. It takes no room until it has one to show.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(WorkspaceLink& link);

    // `name` may be dotted. A method stands for its owner, and a name that is no variable changes nothing.
    void present(const QString& name, const QString& view = {});
    void takeOver(const SidePanel& old);

signals:
    void opened();

private:
    void showHeading();

    WorkspaceLink& link_;
    QString name_;
    QLabel* heading_;
    TensorsPage* views_ = nullptr; // built when it is first needed
};

} // namespace td
