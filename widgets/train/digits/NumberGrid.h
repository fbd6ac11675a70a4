#pragma once

#include "widgets/controls/Page.h"

namespace td {

// Small whole numbers in coloured cells under headings, stretched to the room that it has.
class NumberGrid : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        QString text;
        QColor fill;
    };
    struct Content {
        QStringList rowNames;
        QStringList columnNames;
        std::vector<Cell> cells; // row by row
        std::function<QString(int row, int column)> describe;
        QString axes = {}; // a line above the grid that says what its rows and columns are
        int leastFont = 8; // in pixels; below it the grid scrolls instead of shrinking
    };

    // `name` is the object name and the exported file's stem. `hint` shows while it is empty.
    NumberGrid(const QString& name, const QString& title, QString hint);

    void setContent(Content content);
    const Content& content() const { return content_; }
    QRectF placeOf(int row, int column) const { return cellPlace(size(), row, column); }

    Exportable exportable();
    // The room in which every number can be read.
    QSize minimumSizeHint() const override;

signals:
    void opened(int row, int column); // by a click, Enter or Space

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize leastCell() const;
    QRectF cellPlace(QSize room, int row, int column) const;
    std::optional<QPoint> cellAt(QPointF place) const;
    void moveTo(QPoint cell);
    void paintGrid(QPainter& painter, QSize room) const;

    Content content_;
    QString hint_;
    QSize headings_; // the width of the rows' and the height of the columns'
    qsizetype mostDigits_ = 1;
    std::optional<QPoint> current_; // x is the column
};

} // namespace td
