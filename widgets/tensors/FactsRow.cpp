#include "widgets/tensors/FactsRow.h"

#include "engine/base/NumberLists.h"
#include "engine/views/inspect/Tile.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"

#include <cmath>

namespace td {
namespace {

QString statisticText(double value, bool isWhole) {
    constexpr double largestExactWhole = 0x1p53;
    if (std::isnan(value)) {
        return "–";
    }
    return isWhole && std::abs(value) < largestExactWhole ? QString::number(static_cast<qlonglong>(value))
                                                          : QString::fromStdString(inspect::briefText(value));
}

} // namespace

FactsRow::FactsRow(QWidget* parent) : QWidget(parent) {
    // A long shape is cut off rather than widening the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = flushLayout<QHBoxLayout>(this, 6);
    row->addStretch();
    shape_ = addReadout("shapeFact", tr("shape"));
    rank_ = addReadout("rankFact", tr("rank"));
    size_ = addReadout("sizeFact", tr("size"));
    dtype_ = addReadout("dtypeFact", tr("dtype"));
    device_ = addReadout("deviceFact", tr("device"));
    minimum_ = addReadout("minimumFact", tr("min"));
    mean_ = addReadout("meanFact", tr("mean"));
    deviation_ = addReadout("deviationFact", tr("std"));
    maximum_ = addReadout("maximumFact", tr("max"));
    notFinite_ = addReadout("notFiniteFact", tr("left out"));
    unwritten_ = addReadout("unwrittenFact", tr("unwritten"));
    row->addStretch();
    unwritten_->setToolTip(tr("These cells hold 0 here. In the real framework they hold whatever was in the memory."));
    rank_->setToolTip(tr("The number of axes"));
    size_->setToolTip(tr("The number of cells"));
    deviation_->setToolTip(tr("The standard deviation, dividing by one less than the count, as torch.std does"));
    notFinite_->setToolTip(tr("The statistics are those of the finite cells"));
}

StatReadout* FactsRow::addReadout(const char* name, const QString& caption) {
    auto* readout = new StatReadout(caption, StatReadout::Size::Small);
    readout->setObjectName(name);
    layout()->addWidget(readout);
    layout()->addItem(new QSpacerItem(14, 0, QSizePolicy::Maximum)); // which gives way before a number does
    return readout;
}

void FactsRow::setFacts(const VariableSummary& tensor) {
    std::int64_t count = 1;
    for (const std::int64_t size : tensor.shape) {
        count *= size;
    }
    const QString dtype = QString::fromStdString(tensor.dtype);
    shape_->setValue(QString::fromStdString(pythonTuple(tensor.shape)));
    rank_->setValue(QString::number(tensor.shape.size()));
    size_->setValue(wordedCount(count));
    dtype_->setValue(dtype);
    device_->setValue(QString::fromStdString(tensor.device));
    holdsWholeNumbers_ = dtype.contains("int") || dtype == "bool";
    const QString caption = dtype.startsWith("complex") ? "%1 |z|" : "%1";
    minimum_->setCaption(caption.arg(tr("min")));
    mean_->setCaption(caption.arg(tr("mean")));
    deviation_->setCaption(caption.arg(tr("std")));
    maximum_->setCaption(caption.arg(tr("max")));
}

void FactsRow::setStatistics(const inspect::Statistics& statistics) {
    minimum_->setValue(statisticText(statistics.minimum, holdsWholeNumbers_));
    mean_->setValue(statisticText(statistics.mean, false));
    deviation_->setValue(statisticText(statistics.deviation, false));
    maximum_->setValue(statisticText(statistics.maximum, holdsWholeNumbers_));
    QStringList counts;
    if (statistics.nanCount > 0) {
        counts << wordedCount(statistics.nanCount) + " nan";
    }
    if (statistics.infiniteCount > 0) {
        counts << wordedCount(statistics.infiniteCount) + " inf";
    }
    notFinite_->setValue(counts.join(", "));
    notFinite_->setVisible(!counts.isEmpty());
    unwritten_->setValue(wordedCount(statistics.unwrittenCount));
    unwritten_->setVisible(statistics.unwrittenCount > 0);
}

} // namespace td
