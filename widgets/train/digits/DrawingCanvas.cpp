#include "widgets/train/digits/DrawingCanvas.h"

#include "widgets/theme/Theme.h"
#include "widgets/train/digits/DigitPainting.h"
#include "widgets/train/digits/GreyPictures.h"

#include <QMouseEvent>
#include <QPainter>

namespace td {
namespace {

constexpr double canvasPenWidth = 0.055;
constexpr double canvasKeyStep = 0.05;
constexpr int renderedStrokesSide = 4 * digitSide;

} // namespace

DrawingCanvas::DrawingCanvas() {
    setObjectName("digitCanvas");
    setAccessibleName(tr("Canvas for a digit"));
    setToolTip(tr("Draw with the mouse, or move the pen with the arrow keys and lower or lift it with Space."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DrawingCanvas::clear() {
    showPicture({});
}

void DrawingCanvas::showPicture(GreyPicture picture) {
    opened_ = std::move(picture);
    strokes_.clear();
    isPenDown_ = false;
    update();
    emit changed();
}

std::optional<DigitPixels> DrawingCanvas::digit(bool isPrepared) const {
    if (strokes_.empty()) {
        return isPrepared ? preparedDigit(opened_) : unpreparedDigit(opened_);
    }
    if (!isPrepared) {
        return unpreparedDigit(renderStrokes({0, 0, 1, 1}, canvasPenWidth));
    }
    // Drawn again with a pen to suit its size, so that a small digit does not grow into a blot.
    QPolygonF points;
    for (const QPolygonF& stroke : strokes_) {
        points += stroke;
    }
    const QRectF bounds = points.boundingRect();
    const double extent = std::max({bounds.width(), bounds.height(), canvasPenWidth});
    QRectF view(0, 0, 1.4 * extent, 1.4 * extent);
    view.moveCenter(bounds.center());
    return preparedDigit(renderStrokes(view, extent * usualStrokeShare / (1 - usualStrokeShare)));
}

QRect DrawingCanvas::square() const {
    const int side = std::max(1, std::min(width(), height()));
    return {0, 0, side, side};
}

GreyPicture DrawingCanvas::renderStrokes(const QRectF& view, double penWidth) const {
    QImage image(renderedStrokesSide, renderedStrokesSide, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    paintStrokes(painter, image.rect(), view, penWidth);
    painter.end();
    return greyPictureOf(image);
}

void DrawingCanvas::paintStrokes(QPainter& painter, const QRectF& target, const QRectF& view, double penWidth) const {
    const double zoom = target.width() / view.width();
    const QTransform placing = QTransform::fromScale(zoom, zoom).translate(-view.left(), -view.top());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, penWidth * zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& stroke : strokes_) {
        painter.drawPoint(placing.map(stroke.front()));
        painter.drawPolyline(placing.map(stroke));
    }
}

void DrawingCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(hasFocus() ? theme::colours().accent : theme::colours().control, 1));
    painter.setBrush(Qt::black);
    painter.drawRoundedRect(QRectF(square()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setClipRect(square());
    if (!opened_.pixels.empty()) {
        const QImage image(opened_.pixels.data(), opened_.width, opened_.height, opened_.width,
                           QImage::Format_Grayscale8);
        QRect place({}, image.size().scaled(square().size() - QSize(6, 6), Qt::KeepAspectRatio));
        place.moveCenter(square().center());
        painter.drawImage(place, image);
    } else if (strokes_.empty()) {
        painter.setPen(Qt::lightGray);
        painter.drawText(square(), Qt::AlignCenter | Qt::TextWordWrap, tr("Draw here"));
    }
    paintStrokes(painter, square(), {0, 0, 1, 1}, canvasPenWidth);
    if (usesKeys_ && hasFocus()) {
        painter.setPen(QPen(theme::colours().second, 2));
        painter.setBrush(isPenDown_ ? QBrush(theme::colours().second) : QBrush());
        painter.drawEllipse(pen_ * square().width(), 4, 4);
    }
}

QPointF DrawingCanvas::placeOf(const QMouseEvent& event) const {
    return event.position() / square().width();
}

void DrawingCanvas::beginStroke() {
    opened_ = {};
    strokes_.emplace_back();
    isPenDown_ = true;
}

void DrawingCanvas::movePen(QPointF place) {
    pen_ = {std::clamp(place.x(), 0.0, 1.0), std::clamp(place.y(), 0.0, 1.0)};
    update();
    if (isPenDown_) {
        strokes_.back() << pen_;
        emit changed();
    }
}

void DrawingCanvas::mousePressEvent(QMouseEvent* event) {
    usesKeys_ = isPenDown_ = false;
    if (event->button() == Qt::LeftButton && square().contains(event->pos())) {
        beginStroke();
        movePen(placeOf(*event));
    }
}

void DrawingCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        movePen(placeOf(*event));
    }
}

void DrawingCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF move((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        clear();
    } else if (key == Qt::Key_Space || !move.isNull()) {
        isPenDown_ = isPenDown_ && usesKeys_;
        usesKeys_ = true;
        if (key == Qt::Key_Space && !std::exchange(isPenDown_, false)) {
            beginStroke();
        }
        movePen(pen_ + canvasKeyStep * move);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace td
