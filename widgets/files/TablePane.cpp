#include "widgets/files/TablePane.h"

#include "engine/io/table/Decoding.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/files/PreviewModel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

namespace td {
namespace {

QComboBox* signChooser(const char* name, std::initializer_list<std::pair<QString, char>> signs) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    for (const auto& [label, sign] : signs) {
        chooser->addItem(label, int{sign});
    }
    return chooser;
}

} // namespace

TablePane::TablePane(QWidget* parent)
    : QWidget(parent), model_(new PreviewModel(this)), grid_(new QTableView),
      hasHeader_(new QCheckBox(tr("The first line names the columns"))), use_(new QComboBox) {
    grid_->setObjectName("tablePreview");
    grid_->setAccessibleName(tr("The first rows"));
    setRole(grid_, "sheet");
    grid_->setModel(model_);
    grid_->setSelectionBehavior(QAbstractItemView::SelectColumns);
    grid_->setSelectionMode(QAbstractItemView::SingleSelection);
    grid_->setTabKeyNavigation(false);
    grid_->setWordWrap(false);
    grid_->setCornerButtonEnabled(false);
    grid_->horizontalHeader()->setDefaultSectionSize(8 * fontMetrics().height());
    grid_->horizontalHeader()->setHighlightSections(false);
    grid_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    hasHeader_->setObjectName("tableHasHeader");
    use_->setObjectName("columnUse");
    use_->setAccessibleName(tr("Read the selected column as"));
    for (const auto use : {io::ColumnUse::Numbers, io::ColumnUse::Codes, io::ColumnUse::LeftOut}) {
        use_->addItem(PreviewModel::wordedUse(use));
    }

    auto* column = flushLayout<QVBoxLayout>(this, 8);
    auto* choices = new QHBoxLayout;
    column->addWidget(makeLayoutFields());
    column->addLayout(choices);
    choices->addWidget(hasHeader_);
    choices->addStretch();
    choices->addWidget(captionLabel(use_->accessibleName()));
    choices->addWidget(use_);
    column->addWidget(grid_, 1);
    connectFields();
}

QWidget* TablePane::makeLayoutFields() {
    encoding_ = new QComboBox;
    encoding_->setObjectName("tableEncoding");
    for (int encoding = 0; encoding <= static_cast<int>(io::TextEncoding::Windows1252); ++encoding) {
        encoding_->addItem(io::nameOf(static_cast<io::TextEncoding>(encoding)));
    }
    separator_ = signChooser("tableSeparator", {{tr("Comma"), ','},
                                                {tr("Semicolon"), ';'},
                                                {tr("Tab"), '\t'},
                                                {tr("Blanks"), io::blankSeparator},
                                                {tr("Bar |"), '|'}});
    decimalMark_ = signChooser("tableDecimalMark", {{tr("Point: 1.5"), '.'}, {tr("Comma: 1,5"), ','}});
    skippedLines_ = new QSpinBox;
    skippedLines_->setObjectName("tableSkippedLines");
    skippedLines_->setRange(0, 999'999);
    missingWord_ = new QLineEdit;
    missingWord_->setObjectName("tableMissingWord");
    missingWord_->setPlaceholderText(tr("such as ? or -999"));

    auto* fields = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(fields, 8);
    row->addWidget(labelledField(tr("Encoding"), encoding_), 1);
    row->addWidget(labelledField(tr("Separator"), separator_), 1);
    row->addWidget(labelledField(tr("Decimal mark"), decimalMark_), 1);
    row->addWidget(labelledField(tr("Lines above the table"), skippedLines_), 1);
    row->addWidget(labelledField(tr("Also means missing"), missingWord_), 1);
    return fields;
}

// `activated` also comes when the user confirms what was only a guess.
void TablePane::connectFields() {
    const auto correct = [this](auto* field, auto signal, auto change) {
        connect(field, signal, this, [this, change] {
            change();
            emit corrected();
        });
    };
    correct(encoding_, &QComboBox::activated,
            [this] { options_.encoding = static_cast<io::TextEncoding>(encoding_->currentIndex()); });
    correct(separator_, &QComboBox::activated, [this] {
        options_.separator = static_cast<char>(separator_->currentData().toInt());
        options_.uses.clear();
    });
    correct(decimalMark_, &QComboBox::activated,
            [this] { options_.decimalMark = static_cast<char>(decimalMark_->currentData().toInt()); });
    correct(skippedLines_, &QSpinBox::valueChanged, [this] { options_.skippedLines = skippedLines_->value(); });
    correct(missingWord_, &QLineEdit::textChanged,
            [this] { options_.missingWord = missingWord_->text().trimmed().toStdString(); });
    correct(hasHeader_, &QCheckBox::clicked, [this] { options_.hasHeader = hasHeader_->isChecked(); });
    correct(use_, &QComboBox::activated, [this] {
        options_.uses[std::max(0, grid_->currentIndex().column())] = static_cast<io::ColumnUse>(use_->currentIndex());
    });
    connect(grid_->selectionModel(), &QItemSelectionModel::currentColumnChanged, this, &TablePane::showUseOfColumn);
}

void TablePane::showPreview(const io::TablePreview& preview) {
    const io::TableLayout& layout = preview.layout;
    encoding_->setCurrentIndex(static_cast<int>(layout.encoding));
    separator_->setCurrentIndex(separator_->findData(int{layout.separator}));
    decimalMark_->setCurrentIndex(decimalMark_->findData(int{layout.decimalMark}));
    hasHeader_->setChecked(layout.hasHeader);
    if (!options_.skippedLines) {
        const QSignalBlocker silence(skippedLines_);
        skippedLines_->setValue(static_cast<int>(layout.skippedLines));
    }
    const int selected = std::max(0, grid_->currentIndex().column());
    model_->setPreview(preview);
    grid_->setCurrentIndex(model_->index(0, std::min(selected, model_->columnCount({}) - 1)));
    showUseOfColumn();
}

void TablePane::showUseOfColumn() {
    if (const int column = grid_->currentIndex().column(); column >= 0) {
        use_->setCurrentIndex(static_cast<int>(model_->columns()[column].use));
    }
}

} // namespace td
