#pragma once

#include "engine/views/inspect/Bits.h"

#include <QWidget>

namespace td {

// The bits of one cell, in named fields, and how they make its value.
class BitsPicture : public QWidget {
    Q_OBJECT

public:
    explicit BitsPicture(QWidget* parent = nullptr);

    void setBits(std::vector<inspect::NumberBits> numbers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString readingOf(std::size_t number) const;
    void paintNumber(QPainter& painter, std::size_t number) const;

    std::vector<inspect::NumberBits> numbers_;
};

} // namespace td
