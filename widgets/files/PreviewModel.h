#pragma once

#include "engine/io/table/Table.h"

#include <QAbstractTableModel>

namespace td {

// A table's first rows as they stand in the file, beside their line numbers and under each column's name and use.
class PreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    static QString wordedUse(io::ColumnUse use);

    void setPreview(const io::TablePreview& preview);
    const std::vector<io::TableColumn>& columns() const { return preview_.layout.columns; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    io::TablePreview preview_;
};

} // namespace td
