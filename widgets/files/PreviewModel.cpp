#include "widgets/files/PreviewModel.h"

#include "engine/io/table/Cells.h"
#include "widgets/theme/Theme.h"

namespace td {

QString PreviewModel::wordedUse(io::ColumnUse use) {
    return use == io::ColumnUse::Numbers ? tr("numbers")
           : use == io::ColumnUse::Codes ? tr("text, as codes")
                                         : tr("left out");
}

void PreviewModel::setPreview(const io::TablePreview& preview) {
    beginResetModel();
    preview_ = preview;
    endResetModel();
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(preview_.rows.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    constexpr std::size_t mostColumns = 10'000;
    return parent.isValid() ? 0 : static_cast<int>(std::min(columns().size(), mostColumns));
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    const std::vector<std::string>& cells = preview_.rows[index.row()].cells;
    const io::ColumnUse use = columns()[index.column()].use;
    const bool isPresent = index.column() < std::ssize(cells);
    const std::string cell = isPresent ? cells[index.column()] : "";
    const bool isMissing = io::isMissingCell(cell) || cell == preview_.layout.missingWord;
    const bool isPlain = columns()[index.column()].form == io::ColumnForm::Plain;
    const bool isStray =
        use == io::ColumnUse::Numbers && !isMissing && !(isPlain ? io::couldBeNumber(cell) : io::couldBeValue(cell));
    switch (role) {
    case Qt::DisplayRole:
        if (cell.empty() && isPresent && use != io::ColumnUse::LeftOut) {
            return "NaN";
        }
        return QString(isStray ? "⚠ " : "") + QString::fromStdString(cell);
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (use == io::ColumnUse::Numbers ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole: {
        const theme::Colours& colours = theme::colours();
        return use == io::ColumnUse::LeftOut ? colours.faint
               : isStray                     ? colours.error
               : isMissing                   ? colours.muted
                                             : colours.text;
    }
    default: return {};
    }
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return tr("line %1").arg(preview_.rows[section].line);
    }
    const io::TableColumn& column = columns()[section];
    const QString name = column.name.empty() ? tr("column %1").arg(section + 1)
                                             : QString::fromStdString(io::excerptOf(column.name)).simplified();
    const QString content = column.use != io::ColumnUse::Numbers   ? wordedUse(column.use)
                            : column.form == io::ColumnForm::Dates ? tr("dates, as days")
                            : column.form == io::ColumnForm::Truth ? tr("true or false")
                            : column.unit.empty()
                                ? wordedUse(column.use)
                                : tr("numbers, in %1").arg(QString::fromStdString(io::excerptOf(column.unit)));
    return name + '\n' + content;
}

} // namespace td
