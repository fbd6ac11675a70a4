#pragma once

#include <QWidget>

class QComboBox;

namespace td {

class MessageLabel;
class SettingsForm;
class WorkspaceLink;

// Chooses the regression's points: random ones, or two columns of a table in the workspace. It writes them into the
// form, and says so when the learner has edited them.
class PointsChooser : public QWidget {
    Q_OBJECT

public:
    PointsChooser(WorkspaceLink& link, SettingsForm& form);

    // Of the x and the y column. Each is empty unless the points are a table's, and its header names the column.
    std::pair<QString, QString> columnNames() const;

signals:
    void pointsReplaced();

private:
    void showSources();
    void chooseSource();
    void nameColumns(std::size_t count);
    void readColumns();

    WorkspaceLink& link_;
    SettingsForm& form_;
    QComboBox* source_;
    QWidget* columns_;
    QComboBox* xColumn_;
    QComboBox* yColumn_;
    MessageLabel* note_;
    QString table_;             // the variable that the points were read from; empty if none
    std::string pointsOfTable_; // as the form had them then
};

} // namespace td
