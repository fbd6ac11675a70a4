#include "widgets/export/PlotSizeDialog.h"

#include "widgets/controls/Controls.h"

#include <QComboBox>
#include <QSpinBox>

namespace td {

PlotSizeDialog::PlotSizeDialog(plots::PlotSize size, const std::vector<FileFormat>& formats, QWidget* parent)
    : QDialog(parent), size_(size), format_(new QComboBox), unit_(new QComboBox), width_(new QDoubleSpinBox),
      height_(new QDoubleSpinBox), resolution_(new QSpinBox), outcome_(new MessageLabel),
      copy_(plainButton(tr("Copy"), "copySizedPlot")), export_(primaryButton(tr("Export…"), "exportSizedPlot")) {
    setWindowTitle(tr("Size and resolution"));
    setAttribute(Qt::WA_DeleteOnClose);
    format_->setObjectName("plotFormat");
    for (const FileFormat& format : formats) {
        format_->addItem(format.label, format.suffix);
    }
    unit_->setObjectName("plotUnit");
    unit_->addItem(tr("inches"), 1.0); // how many of them make an inch
    unit_->addItem(tr("centimetres"), 2.54);
    width_->setObjectName("plotWidth");
    height_->setObjectName("plotHeight");
    resolution_->setObjectName("plotResolution");
    resolution_->setRange(48, 1200);
    resolution_->setSingleStep(50);
    resolution_->setValue(size.dotsPerInch);
    outcome_->setObjectName("plotPixels");
    export_->setDefault(true);
    QPushButton* cancel = plainButton(tr("Cancel"), "cancelSizedPlot");

    auto* fields = new QGridLayout;
    fields->addWidget(labelledField(tr("Width"), width_), 0, 0);
    fields->addWidget(labelledField(tr("Height"), height_), 0, 1);
    fields->addWidget(labelledField(tr("Unit"), unit_), 0, 2);
    fields->addWidget(labelledField(tr("Format"), format_), 1, 0, 1, 2);
    fields->addWidget(labelledField(tr("Dots per inch"), resolution_), 1, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {cancel, copy_, export_}) {
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->addLayout(fields);
    column->addWidget(outcome_, 1);
    column->addLayout(buttons);
    resize(420, 220);

    const auto takeLength = [this](QDoubleSpinBox* field, double& inches) {
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, &inches](double length) {
            inches = length / unit_->currentData().toDouble();
            review();
        });
    };
    takeLength(width_, size_.width);
    takeLength(height_, size_.height);
    connect(resolution_, &QSpinBox::valueChanged, this, &PlotSizeDialog::review);
    connect(format_, &QComboBox::currentIndexChanged, this, &PlotSizeDialog::review);
    connect(unit_, &QComboBox::currentIndexChanged, this, &PlotSizeDialog::showSizeInUnit);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(copy_, &QPushButton::clicked, this, [this] {
        accept();
        emit copyWanted(size_);
    });
    connect(export_, &QPushButton::clicked, this, [this] {
        accept();
        emit exportWanted(size_, {format_->currentText(), format_->currentData().toString()});
    });
    showSizeInUnit();
    review();
}

void PlotSizeDialog::showSizeInUnit() {
    const double perInch = unit_->currentData().toDouble();
    for (const auto& [field, inches] : {std::pair(width_, size_.width), std::pair(height_, size_.height)}) {
        const QSignalBlocker silence(field);
        field->setRange(plots::PlotSize::leastInches * perInch, plots::PlotSize::mostInches * perInch);
        field->setValue(inches * perInch);
    }
}

void PlotSizeDialog::review() {
    constexpr qint64 mostPixels = 100'000'000;
    size_.dotsPerInch = resolution_->value();
    const QSize pixels = size_.pixels();
    const bool isRaster = format_->currentData() == "png";
    const bool fits = qint64{pixels.width()} * pixels.height() <= mostPixels;
    copy_->setEnabled(fits);
    export_->setEnabled(fits || !isRaster);
    if (!isRaster) {
        outcome_->showNote(tr("This format is sharp at any size. The resolution applies to a copy."));
    } else if (fits) {
        outcome_->showNote(tr("%1 × %2 pixels").arg(pixels.width()).arg(pixels.height()));
    } else {
        outcome_->showWarning(tr("%1 × %2 pixels are too many. Choose a lower resolution, or SVG.")
                                  .arg(pixels.width())
                                  .arg(pixels.height()));
    }
}

} // namespace td
