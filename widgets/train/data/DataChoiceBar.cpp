#include "widgets/train/data/DataChoiceBar.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/train/digits/DigitPainting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace td {
namespace {

constexpr int usualBatchSize = 64;
constexpr int largestShownBatch = 256;

QSpinBox* browserSpinBox(const QString& name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

void addCaptioned(QHBoxLayout* row, const QString& caption, QWidget* field) {
    field->setAccessibleName(caption);
    row->addWidget(captionLabel(caption));
    row->addWidget(field);
}

} // namespace

DataChoiceBar::DataChoiceBar()
    : splits_(new ToggleRow), purpose_(captionLabel({})), heldOut_(browserSpinBox("heldOut", 0, 0, 0)),
      label_(new QComboBox), inBatches_(new QCheckBox(tr("In batches"))), batchFields_(new QWidget),
      batchSize_(browserSpinBox("batchSize", 1, largestShownBatch, usualBatchSize)),
      batchNumber_(browserSpinBox("batchNumber", 1, 1, 1)), shuffle_(new QCheckBox(tr("Shuffled"))) {
    for (const char* name : {"trainingSplit", "validationSplit", "testSplit"}) {
        splitButtons_.push_back(splits_->add({}, name));
    }
    label_->setObjectName("browsedLabel");
    inBatches_->setObjectName("inBatches");
    shuffle_->setObjectName("shuffleBatches");
    heldOut_->setToolTip(tr("How many of the first training images are for validation. A network's “Validation images” "
                            "setting makes the same split."));
    layOut();
    connect(splits_, &ToggleRow::currentChanged, this, &DataChoiceBar::choose);
    connect(label_, &QComboBox::currentIndexChanged, this, &DataChoiceBar::choose);
    for (QSpinBox* box : {heldOut_, batchSize_, batchNumber_}) {
        connect(box, &QSpinBox::valueChanged, this, &DataChoiceBar::choose);
    }
    for (QCheckBox* box : {inBatches_, shuffle_}) {
        connect(box, &QCheckBox::toggled, this, &DataChoiceBar::choose);
    }
    choose();
}

void DataChoiceBar::layOut() {
    auto* top = new QHBoxLayout;
    top->addWidget(splits_);
    top->addStretch();
    auto* middle = new QHBoxLayout;
    addCaptioned(middle, tr("Label"), label_);
    addCaptioned(middle, tr("Held out"), heldOut_);
    middle->addWidget(inBatches_);
    middle->addStretch();
    auto* batch = flushLayout<QHBoxLayout>(batchFields_, 6);
    addCaptioned(batch, tr("Batch size"), batchSize_);
    addCaptioned(batch, tr("Batch"), batchNumber_);
    batch->addWidget(shuffle_);
    batch->addStretch();
    purpose_->setWordWrap(true);
    body()->setSpacing(5);
    body()->addLayout(top);
    body()->addWidget(purpose_);
    body()->addLayout(middle);
    body()->addWidget(batchFields_);
}

void DataChoiceBar::setData(const DataSummary& data, DataLabels labels) {
    labels_ = std::move(labels);
    {
        const QSignalBlocker quietLabel(label_);
        const QSignalBlocker quietHeldOut(heldOut_);
        label_->clear();
        label_->addItem(tr("All"));
        for (int label = 0; label < std::ssize(data.classNames); ++label) {
            label_->addItem(numberedClassName(data, label));
        }
        const std::int64_t usual = usualHoldOut(labels_.trainCount);
        heldOut_->setMaximum(static_cast<int>(labels_.trainCount) - 1);
        heldOut_->setSingleStep(100);
        heldOut_->setValue(static_cast<int>(usual > 0 ? usual : labels_.trainCount / 10));
    }
    choose();
}

bool DataChoiceBar::showsBatch() const {
    return inBatches_->isChecked();
}

void DataChoiceBar::describeSplits() {
    splitButtons_[0]->setText(tr("Training %1").arg(wordedCount(labels_.trainCount - heldOut_->value())));
    splitButtons_[1]->setText(tr("Validation %1").arg(wordedCount(heldOut_->value())));
    splitButtons_[2]->setText(tr("Test %1").arg(wordedCount(std::ssize(labels_.all) - labels_.trainCount)));
    const QString purposes[] = {tr("A model learns from these."),
                                tr("Held out from training, to compare settings and to notice overfitting."),
                                tr("Never trained on, so they tell how the model does on new images.")};
    purpose_->setText(purposes[splits_->current()]);
}

void DataChoiceBar::choose() {
    describeSplits();
    const auto split = static_cast<DataSplit>(splits_->current());
    split_ = labels_.imagesOf(split, heldOut_->value());
    chosen_ =
        label_->currentIndex() > 0 ? labels_.imagesOf(split, heldOut_->value(), label_->currentIndex() - 1) : split_;
    batchFields_->setVisible(showsBatch());
    if (showsBatch()) {
        const QSignalBlocker quiet(batchNumber_);
        const int size = batchSize_->value();
        batchNumber_->setMaximum(std::max(1, (static_cast<int>(chosen_.size()) + size - 1) / size));
        batchNumber_->setSuffix(" / " + wordedCount(batchNumber_->maximum()));
        chosen_ = batchOf(std::move(chosen_), size, batchNumber_->value() - 1, shuffle_->isChecked());
    }
    emit changed();
}

} // namespace td
