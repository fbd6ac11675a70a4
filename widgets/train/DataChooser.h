#pragma once

#include "engine/base/Error.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace td {

class WorkspaceLink;

// Says which data an experiment uses, and switches between the sample, the downloads and the learner's own.
class DataChooser : public QWidget {
    Q_OBJECT

public:
    explicit DataChooser(WorkspaceLink& link);

    // An experiment that does not read digits makes its own points.
    void setUsesDigits(bool usesDigits);

signals:
    void failed(const td::Error& error); // the data in use stays

private:
    void choose(int item);
    void use(const QString& folder);
    void showData();

    WorkspaceLink& link_;
    QComboBox* chooser_;
    QLabel* summary_;
    QString latestFolder_;
    bool usesDigits_ = false;
};

} // namespace td
