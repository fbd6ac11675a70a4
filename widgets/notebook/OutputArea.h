#pragma once

#include "engine/dialects/pyplot/Figure.h"
#include "widgets/notebook/LiveCell.h"

#include <QWidget>

#include <functional>

namespace td {

class MessageOutput;

// All that appears under one cell. Figures stand side by side where they fit.
class OutputArea : public QWidget {
    Q_OBJECT

public:
    OutputArea(CellPtr cell, QWidget* parent);

    // Brings it up to date with the cell, and keeps the widgets that it can.
    void refresh();
    // Places the parts. 0 if there are none.
    int heightAt(int width);

signals:
    void heightChanged();
    void undoWanted();

private:
    struct Part {
        QString key; // a part with the same key can be used again
        QWidget* widget = nullptr;
        std::function<QSize(int width)> sizeAt;
        bool sharesRow = false;
        std::shared_ptr<std::shared_ptr<const pyplot::Figure>> figure; // what a figure's widget draws
    };

    QWidget* reuse(const QString& key);
    void addOutput(std::size_t index);
    void addPrinted(const std::string& text, const QColor& colour);
    void addProse(const std::string& text);
    void addFigure(const std::shared_ptr<CellFigure>& figure);
    void addCurves();
    MessageOutput* addMessage();

    const CellPtr cell_;
    std::vector<Part> parts_;
    std::vector<Part> spare_; // during a refresh
};

} // namespace td
