#include "widgets/gradients/GraphCanvas.h"

#include "widgets/gradients/GraphWording.h"
#include "widgets/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace td {
namespace {

constexpr int graphLineHeight = 15;
constexpr QSize graphBoxSize(112, 4 * graphLineHeight + 6);

QFont graphFont(QFont font, bool isBold = false) {
    font.setPixelSize(11);
    font.setBold(isBold);
    return font;
}

// With as many cells as fit, after `lead`.
QString cellsThatFit(const QString& lead, const gradients::FirstCells& first, const QFontMetrics& metrics, int room) {
    std::size_t most = std::max<std::size_t>(1, first.cells.size());
    const auto text = [&] { return lead + wordedCells(first, most, first.count == 1 ? 5 : 3); };
    while (most > 1 && metrics.horizontalAdvance(text()) > room) {
        --most;
    }
    return text();
}

} // namespace

GraphCanvas::GraphCanvas(QWidget* parent) : QWidget(parent) {
    setObjectName("gradientGraph");
    setAccessibleName(tr("Gradient graph"));
    setFocusPolicy(Qt::StrongFocus);
}

void GraphCanvas::setGraph(gradients::Graph graph) {
    graph_ = std::move(graph);
    layout_ = GraphLayout::of(graph_, graphBoxSize);
    setFixedSize(layout_.size.expandedTo({0, 0}));
    setState(0, -1);
}

void GraphCanvas::setState(int steps, int chosenBox) {
    steps_ = steps;
    chosen_ = chosenBox;
    update();
}

void GraphCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    draw(painter, event->rect());
}

void GraphCanvas::draw(QPainter& painter, const QRect& area) const {
    constexpr int reachOfPens = 8;
    const QRect wider = area.adjusted(-reachOfPens, -reachOfPens, reachOfPens, reachOfPens);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const GraphLayout::Link& link : layout_.links) {
        if (link.path.controlPointRect().adjusted(0, -1, 0, 1).intersects(wider)) {
            drawLink(painter, link);
        }
    }
    for (int box = 0; box < std::ssize(graph_.boxes); ++box) {
        if (layout_.boxes[box].intersects(wider)) {
            drawBox(painter, box);
        }
    }
}

// An arrow points forward until a gradient has come back along it.
void GraphCanvas::drawLink(QPainter& painter, const GraphLayout::Link& link) const {
    const theme::Colours& colours = theme::colours();
    int step = steps_;
    while (step > 0 &&
           (graph_.arrivals[step - 1].from != link.consumer || graph_.arrivals[step - 1].to != link.input)) {
        --step;
    }
    const bool isLatest = step > 0 && step == steps_;
    const QColor colour = isLatest ? colours.second : step > 0 ? colours.accent : colours.faint;
    painter.strokePath(link.path, QPen(colour, isLatest ? 2.5 : 1.2));
    const QPointF tip = step > 0 ? QPointF(link.path.elementAt(0)) : link.path.currentPosition() + QPointF(4, 0);
    const double back = step > 0 ? 7 : -6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(back, -4), tip + QPointF(back, 4)}));
}

void GraphCanvas::drawBox(QPainter& painter, int number) const {
    const theme::Colours& colours = theme::colours();
    const gradients::Box& box = graph_.boxes[number];
    const gradients::Arrival* arrival = latestArrivalAt(graph_, number, steps_);
    const bool isLatest = arrival && arrival == &graph_.arrivals[steps_ - 1];
    const bool isConstant = box.role == gradients::Box::Role::Constant;
    painter.setBrush(arrival ? colours.tint : isConstant ? colours.card : colours.code);
    painter.setPen(number == chosen_ ? QPen(colours.accent, 2)
                   : isLatest        ? QPen(colours.second, 2)
                   : arrival         ? QPen(colours.tintBorder)
                                     : QPen(colours.control, 1, isConstant ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(QRectF(layout_.boxes[number]).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    QRect line = layout_.boxes[number].adjusted(6, 3, -4, 0);
    line.setHeight(graphLineHeight);
    const auto write = [&](const QFont& lineFont, const QColor& colour, const QString& text) {
        painter.setFont(lineFont);
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignVCenter,
                         QFontMetrics(lineFont).elidedText(text, Qt::ElideMiddle, line.width()));
        line.translate(0, graphLineHeight);
    };
    const QFont plain = graphFont(font());
    const QFontMetrics metrics(plain);
    const bool needsRole = box.inputs.empty() && !box.name.empty();
    write(graphFont(font(), true), colours.text, wordedTitle(box));
    write(plain, colours.muted, needsRole ? wordedBoxShape(box) + " · " + wordedRole(box) : wordedBoxShape(box));
    write(plain, colours.text, cellsThatFit({}, box.value, metrics, line.width()));
    if (arrival) {
        write(plain, colours.accentStrong, cellsThatFit(tr("grad") + ' ', arrival->total, metrics, line.width()));
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    const auto found = std::find_if(layout_.boxes.begin(), layout_.boxes.end(),
                                    [&](const QRect& box) { return box.contains(event->position().toPoint()); });
    emit boxChosen(found == layout_.boxes.end() ? -1 : static_cast<int>(found - layout_.boxes.begin()));
}

int GraphCanvas::boxTowards(QPoint direction) const {
    int nearest = std::max(chosen_, 0);
    int least = INT_MAX;
    for (int box = 0; chosen_ >= 0 && box < std::ssize(layout_.boxes); ++box) {
        const QPoint apart = layout_.boxes[box].center() - layout_.boxes[chosen_].center();
        const int along = QPoint::dotProduct(apart, direction);
        if (const int distance = 3 * apart.manhattanLength() - 2 * along; along > 0 && distance < least) {
            nearest = box;
            least = distance;
        }
    }
    return nearest;
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (direction.isNull() || graph_.boxes.empty()) {
        return QWidget::keyPressEvent(event);
    }
    emit boxChosen(boxTowards(direction));
}

} // namespace td
