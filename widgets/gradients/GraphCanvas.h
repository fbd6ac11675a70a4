#pragma once

#include "widgets/gradients/GraphLayout.h"

#include <QWidget>

namespace td {

// A gradient graph, as far as its backward pass has come. It is as large as the graph, so it needs a scroll area.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(QWidget* parent = nullptr);

    void setGraph(gradients::Graph graph);
    const gradients::Graph& graph() const { return graph_; }
    // How many arrivals have happened, and which box is described; -1 for none.
    void setState(int steps, int chosenBox);
    QRect boxRect(int box) const { return layout_.boxes[box]; }

    // Paints what lies within `area`.
    void draw(QPainter& painter, const QRect& area) const;

signals:
    void boxChosen(int box);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void drawLink(QPainter& painter, const GraphLayout::Link& link) const;
    void drawBox(QPainter& painter, int number) const;
    // The nearest box that way from the chosen one, or that one.
    int boxTowards(QPoint direction) const;

    gradients::Graph graph_;
    GraphLayout layout_;
    int steps_ = 0;
    int chosen_ = -1;
};

} // namespace td
