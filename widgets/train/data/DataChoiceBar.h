#pragma once

#include "engine/session/Snapshots.h"
#include "engine/training/digits/DataBrowsing.h"
#include "widgets/controls/Controls.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace td {

// Chooses which images the data browser shows: a split, a label, and one batch of those.
class DataChoiceBar : public Card {
    Q_OBJECT

public:
    DataChoiceBar();

    void setData(const DataSummary& data, DataLabels labels);

    const DataLabels& labels() const { return labels_; }
    // The chosen split, of every label; and the part of it that the label and the batch leave.
    const std::vector<std::int64_t>& split() const { return split_; }
    const std::vector<std::int64_t>& chosen() const { return chosen_; }
    bool showsBatch() const;

signals:
    void changed();

private:
    void layOut();
    void describeSplits();
    void choose();

    DataLabels labels_;
    std::vector<std::int64_t> split_;
    std::vector<std::int64_t> chosen_;
    ToggleRow* splits_;
    std::vector<QPushButton*> splitButtons_;
    QLabel* purpose_;
    QSpinBox* heldOut_;
    QComboBox* label_;
    QCheckBox* inBatches_;
    QWidget* batchFields_;
    QSpinBox* batchSize_;
    QSpinBox* batchNumber_;
    QCheckBox* shuffle_;
};

} // namespace td
