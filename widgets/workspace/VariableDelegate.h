#pragma once

#include "engine/session/Snapshots.h"

#include <QStyledItemDelegate>

namespace td {

// Draws a row of the workspace list: thumbnail, name, description and device, and a cross that deletes it.
class VariableDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    // A row's name is its display text, its description its accessible description, and its decoration a QImage.
    static constexpr int deviceRole = Qt::UserRole;     // empty for what is not a tensor
    static constexpr int isTensorRole = deviceRole + 1; // any other value takes a single line
    static constexpr int depthRole = isTensorRole + 1;  // 1 for a member of a variable
    static constexpr int glyphRole = depthRole + 1;     // in place of a thumbnail
    static QString glyphOf(const VariableSummary& variable);
    static QString descriptionOf(const VariableSummary& variable);
    static QImage thumbnailOf(const VariableSummary& variable);
    static QRect crossIn(const QRect& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

signals:
    void crossClicked(const QString& name);

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace td
