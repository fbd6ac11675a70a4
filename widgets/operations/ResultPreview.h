#pragma once

#include "engine/forms/ResultSample.h"

#include <QWidget>

class QLabel;

namespace td {

// The shape, the dtype and the first cells of what an operation would make. Its accessible description has the cells.
class ResultPreview : public QWidget {
    Q_OBJECT

public:
    static constexpr std::int64_t mostCellsAcross = 9;

    explicit ResultPreview(QWidget* parent = nullptr);

    void showResult(forms::ResultSample sample);
    void showNothing(const QString& why);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* caption_;
    forms::ResultSample sample_;
};

} // namespace td
