#include "widgets/train/regression/PointsChooser.h"

#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "engine/training/LineFit.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/train/SettingsForm.h"

#include <QComboBox>

#include <algorithm>

namespace td {
namespace {

constexpr int columnCountRole = Qt::UserRole + 1;

bool isTableOfNumbers(const VariableSummary& variable) {
    return variable.isTensor() && variable.shape.size() == 2 && variable.shape[0] > 0 && variable.shape[1] > 1 &&
           variable.dtype != "string" && !variable.dtype.starts_with("complex");
}

struct PointsAsSettings {
    ExperimentSettings settings;
    std::int64_t taken = 0;
    std::int64_t usableRows = 0;
    std::int64_t rows = 0;
};

} // namespace

PointsChooser::PointsChooser(WorkspaceLink& link, SettingsForm& form)
    : link_(link), form_(form), source_(new QComboBox), columns_(new QWidget), xColumn_(new QComboBox),
      yColumn_(new QComboBox), note_(new MessageLabel) {
    source_->setObjectName("pointsSource");
    source_->setToolTip(tr("Any tensor with rows and columns is offered here. Import a table to fit your own data."));
    xColumn_->setObjectName("xColumn");
    yColumn_->setObjectName("yColumn");
    note_->setObjectName("pointsNote");
    for (QComboBox* list : {source_, xColumn_, yColumn_}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    auto* row = flushLayout<QHBoxLayout>(columns_, 7);
    row->addWidget(labelledField(tr("x column"), xColumn_), 1);
    row->addWidget(labelledField(tr("y column"), yColumn_), 1);
    auto* layout = flushLayout<QVBoxLayout>(this, 5);
    layout->addWidget(labelledField(tr("Data"), source_));
    layout->addWidget(columns_);
    layout->addWidget(note_);

    connect(source_, &QComboBox::activated, this, &PointsChooser::chooseSource);
    connect(xColumn_, &QComboBox::activated, this, &PointsChooser::readColumns);
    connect(yColumn_, &QComboBox::activated, this, &PointsChooser::readColumns);
    connect(&link, &WorkspaceLink::variablesChanged, this, &PointsChooser::showSources);
    connect(&form, &SettingsForm::edited, this, &PointsChooser::showSources);
    showSources();
}

std::pair<QString, QString> PointsChooser::columnNames() const {
    if (table_.isEmpty()) {
        return {};
    }
    return {xColumn_->currentData().toString(), yColumn_->currentData().toString()};
}

void PointsChooser::showSources() {
    ExperimentSettings settings = form_.settings();
    const bool isRandom = settings["own_x"].empty();
    if (!table_.isEmpty() && !pointsOfTable_.empty() && settings["own_x"] + settings["own_y"] != pointsOfTable_) {
        table_.clear();
        note_->dismiss();
    }
    source_->clear();
    source_->addItem(tr("Random points"));
    for (const VariableSummary& variable : link_.variables()) {
        if (isTableOfNumbers(variable)) {
            const QString name = QString::fromStdString(variable.name);
            source_->addItem(tr("Table %1 (%2)").arg(name, wordedShape(variable.shape)), name);
            source_->setItemData(source_->count() - 1, qlonglong{variable.shape[1]}, columnCountRole);
        }
    }
    const int table = table_.isEmpty() ? -1 : source_->findData(table_);
    if (table < 0 && !isRandom) {
        source_->addItem(tr("Your %1 points").arg(wordedCount(std::ranges::count(settings["own_x"], ',') + 1)));
    }
    source_->setCurrentIndex(table >= 0 ? table : isRandom ? 0 : source_->count() - 1);
    columns_->setVisible(table >= 0);
}

void PointsChooser::chooseSource() {
    constexpr int mostColumnsListed = 1000;
    if (source_->currentIndex() == 0) {
        table_.clear();
        note_->dismiss();
        form_.set({{"own_x", ""}, {"own_y", ""}, {"scaling", "none"}, {"start", ""}});
    } else if (source_->currentData().isValid()) {
        table_ = source_->currentData().toString();
        pointsOfTable_.clear();
        const auto count = std::min<qlonglong>(source_->currentData(columnCountRole).toLongLong(), mostColumnsListed);
        for (QComboBox* list : {xColumn_, yColumn_}) {
            list->clear();
            for (int column = 0; column < count; ++column) {
                list->addItem(QString::number(column));
            }
        }
        yColumn_->setCurrentIndex(yColumn_->count() - 1);
        form_.set({{"scaling", "standard"}, {"criterion", "squared"}, {"start", ""}});
        nameColumns(static_cast<std::size_t>(source_->currentData(columnCountRole).toLongLong()));
        readColumns();
    }
}

void PointsChooser::nameColumns(std::size_t count) {
    link_.ask(
        this, "names",
        [name = table_.toStdString(), count](const Workspace& workspace) {
            return workspace.annotations().columnNames.of(name, count);
        },
        [this](const std::vector<std::string>& names) {
            for (int column = 0; column < xColumn_->count() && column < std::ssize(names); ++column) {
                if (const QString name = QString::fromStdString(names[column]); !name.isEmpty()) {
                    for (QComboBox* list : {xColumn_, yColumn_}) {
                        list->setItemText(column, name);
                        list->setItemData(column, name);
                    }
                }
            }
        });
}

void PointsChooser::readColumns() {
    link_.ask(
        this, "columns",
        [name = table_.toStdString(), x = xColumn_->currentIndex(),
         y = yColumn_->currentIndex()](const Workspace& workspace) {
            const TablePoints table = pointsOfTable(workspace, name, x, y);
            return PointsAsSettings{
                {{"own_x", settingOfNumbers(table.points.x)}, {"own_y", settingOfNumbers(table.points.y)}},
                std::ssize(table.points.x),
                table.usableRows,
                table.rows};
        },
        [this](const PointsAsSettings& read) {
            if (table_.isEmpty()) {
                return;
            }
            QStringList notes;
            if (read.usableRows < read.rows) {
                notes << tr("Rows left out for an empty cell: %1.").arg(wordedCount(read.rows - read.usableRows));
            }
            if (read.taken < read.usableRows) {
                notes << tr("Uses %1 rows, evenly spread.").arg(wordedCount(read.taken));
            }
            note_->showNote(notes.join(' '));
            pointsOfTable_ = read.settings.at("own_x") + read.settings.at("own_y");
            form_.set(read.settings);
            emit pointsReplaced();
        },
        [this](const Error& error) { note_->showError(error); });
}

} // namespace td
