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

#include <algorithm>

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
      hasHeader_(new QCheckBox(tr("The first line names the columns"))), use_(new QComboBox),
      sharesCodes_(new QCheckBox) {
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
    sharesCodes_->setObjectName("tableSharesCodes");
    sharesCodes_->setToolTip(tr("A model needs each word to have the same code in its training and its test data."));
    sharesCodes_->setChecked(true);
    sharesCodes_->hide();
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
    column->addWidget(sharesCodes_);
    connectFields();
}

QWidget* TablePane::makeLayoutFields() {
    encoding_ = new QComboBox;
    encoding_->setObjectName("tableEncoding");
    encoding_->setEditable(true);
    encoding_->setInsertPolicy(QComboBox::NoInsert);
    encoding_->setCompleter(nullptr);
    encoding_->setToolTip(tr("Choose one, or type the name of any other."));
    for (const char* encoding : io::usualEncodings) {
        encoding_->addItem(encoding);
    }
    encoding_->addItems({"Big5", "Shift_JIS", "EUC-KR", "Windows-1250", "Windows-1251"});
    sheet_ = new QComboBox;
    sheet_->setObjectName("tableSheet");
    sheet_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    dateOrder_ = new QComboBox;
    dateOrder_->setObjectName("tableDateOrder");
    dateOrder_->addItems({tr("As detected"), tr("Day first"), tr("Month first"), tr("Year first")});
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
    missingWord_->setPlaceholderText(tr("such as -999"));

    auto* fields = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(fields, 8);
    row->addWidget(labelledField(tr("Sheet"), sheet_), 2);
    row->addWidget(labelledField(tr("Encoding"), encoding_), 1);
    row->addWidget(labelledField(tr("Separator"), separator_), 1);
    row->addWidget(labelledField(tr("Decimal mark"), decimalMark_), 1);
    row->addWidget(labelledField(tr("Dates"), dateOrder_), 1);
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
    connect(encoding_, &QComboBox::currentTextChanged, this, [this](const QString& text) {
        const std::string name = text.trimmed().toStdString();
        options_.encoding = name.empty() ? std::nullopt : std::optional(io::findEncoding(name).value_or(name));
        emit corrected();
    });
    correct(sheet_, &QComboBox::activated, [this] {
        options_ = {.sheet = sheet_->currentText().toStdString(), .earlierCodes = options_.earlierCodes};
        const QSignalBlocker silence(missingWord_);
        missingWord_->clear();
        dateOrder_->setCurrentIndex(0);
    });
    correct(dateOrder_, &QComboBox::activated, [this] {
        const int chosen = dateOrder_->currentIndex();
        options_.dateOrder = chosen > 0 ? std::optional(static_cast<io::DateOrder>(chosen - 1)) : std::nullopt;
    });
    correct(sharesCodes_, &QCheckBox::clicked,
            [this] { options_.earlierCodes = sharesCodes_->isChecked() ? earlierCodes_ : io::EarlierCodes(); });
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

void TablePane::offerCodes(io::EarlierCodes codes) {
    options_.earlierCodes = earlierCodes_ = std::move(codes);
}

void TablePane::showPreview(const io::TablePreview& preview) {
    const io::TableLayout& layout = preview.layout;
    if (!options_.encoding) {
        const QSignalBlocker silence(encoding_);
        const QString detected = QString::fromStdString(layout.encoding);
        encoding_->lineEdit()->setPlaceholderText(detected);
        if (!encoding_->currentText().isEmpty()) { // or it would get in the way of typing a name
            encoding_->setCurrentIndex(encoding_->findText(detected));
        }
    }
    showOccasionalFields(layout);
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

void TablePane::showOccasionalFields(const io::TableLayout& layout) {
    const bool isWorkbook = !layout.sheets.empty();
    for (int i = sheet_->count(); i < std::ssize(layout.sheets); ++i) {
        sheet_->addItem(QString::fromStdString(layout.sheets[i]));
    }
    sheet_->setCurrentText(QString::fromStdString(layout.sheet));
    sheet_->parentWidget()->setVisible(isWorkbook);
    encoding_->parentWidget()->setVisible(!isWorkbook);
    separator_->parentWidget()->setVisible(!isWorkbook);
    const auto holdsDates = [](const io::TableColumn& column) { return column.form == io::ColumnForm::Dates; };
    dateOrder_->parentWidget()->setVisible(options_.dateOrder || std::ranges::any_of(layout.columns, holdsDates));
    if (!layout.codesFrom.empty()) {
        const QString source = fontMetrics().elidedText(QString::fromStdString(layout.codesFrom), Qt::ElideMiddle, 300);
        sharesCodes_->setText(tr("Give text the same codes as in %1").arg(QString(source).replace('&', "&&")));
    }
    sharesCodes_->setVisible(!layout.codesFrom.empty() || !sharesCodes_->isChecked());
}

void TablePane::showUseOfColumn() {
    if (const int column = grid_->currentIndex().column(); column >= 0) {
        use_->setCurrentIndex(static_cast<int>(model_->columns()[column].use));
    }
}

} // namespace td
