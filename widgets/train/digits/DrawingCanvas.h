#pragma once

#include "engine/training/digits/DigitPreparation.h"

#include <QPolygonF>
#include <QWidget>

namespace td {

// A black square to draw on in white, by mouse or keyboard, which can show an opened picture instead.
class DrawingCanvas : public QWidget {
    Q_OBJECT

public:
    DrawingCanvas();

    void clear();
    void showPicture(GreyPicture picture);

    // What a classifier receives; nothing while it is blank.
    std::optional<DigitPixels> digit(bool isPrepared) const;

    QRect square() const;
    QSize minimumSizeHint() const override { return {84, 84}; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void beginStroke();
    void movePen(QPointF place);
    QPointF placeOf(const QMouseEvent& event) const;
    // `view` is the part of the canvas to show.
    GreyPicture renderStrokes(const QRectF& view, double penWidth) const;
    void paintStrokes(QPainter& painter, const QRectF& target, const QRectF& view, double penWidth) const;

    std::vector<QPolygonF> strokes_; // the canvas goes from 0 to 1
    GreyPicture opened_;
    QPointF pen_{0.5, 0.2};
    bool isPenDown_ = false;
    bool usesKeys_ = false;
};

} // namespace td
