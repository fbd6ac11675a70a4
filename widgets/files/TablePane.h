#pragma once

#include "engine/io/table/Table.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;
class QTableView;

namespace td {

class PreviewModel;

// The first rows of a table under what was detected about it, each of which can be corrected.
class TablePane : public QWidget {
    Q_OBJECT

public:
    explicit TablePane(QWidget* parent = nullptr);

    void showPreview(const io::TablePreview& preview);
    // The codes of earlier imports, which the table shares if it has their columns and the user does not object.
    void offerCodes(io::EarlierCodes codes);
    // Only what the user has chosen; the rest is detected anew.
    const io::TableOptions& options() const { return options_; }

signals:
    void corrected();

private:
    QWidget* makeLayoutFields();
    void connectFields();
    void showOccasionalFields(const io::TableLayout& layout);
    void showUseOfColumn();

    io::TableOptions options_;
    io::EarlierCodes earlierCodes_;
    PreviewModel* model_;
    QTableView* grid_;
    QComboBox* encoding_;
    QComboBox* separator_;
    QComboBox* decimalMark_;
    QSpinBox* skippedLines_;
    QLineEdit* missingWord_;
    QCheckBox* hasHeader_;
    QComboBox* use_;
    QComboBox* sheet_;
    QComboBox* dateOrder_;
    QCheckBox* sharesCodes_;
};

} // namespace td
