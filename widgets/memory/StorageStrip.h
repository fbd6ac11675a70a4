#pragma once

#include "engine/views/inspect/MemoryMap.h"

#include <QWidget>

namespace td {

// "[1, 2]", or "[]" for a scalar.
QString subscriptOf(const inspect::Indices& indices, const QString& separator = ", ");

// A window of a storage's cells in a row. Under it, each variable's own index for the cells that it uses.
class StorageStrip : public QWidget {
    Q_OBJECT

public:
    explicit StorageStrip(QWidget* parent = nullptr);

    void setMap(const inspect::MemoryMap& map);
    // How many cells fit.
    int capacity() const;
    // Of the n-th cell in the window.
    QRect cellRect(int column) const;

signals:
    void positionChosen(std::int64_t position);
    // To the tensor's next or previous element, wherever that lies.
    void elementStepped(int direction);
    void scrolled(int cells);
    void capacityChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::vector<const inspect::Placement*> rows() const;
    void paintColumn(QPainter& painter, int column) const;

    inspect::MemoryMap map_;
    int cellWidth_ = 48;
    int labelWidth_ = 60;
};

} // namespace td
