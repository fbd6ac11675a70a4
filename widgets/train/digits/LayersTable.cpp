#include "widgets/train/digits/LayersTable.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/train/digits/ModelQuery.h"

namespace td {

LayersTable::LayersTable(ModelFeed& feed) : grid_(new QGridLayout) {
    setAccessibleName(tr("Layers of the network"));
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(3);
    auto* column = flushLayout<QVBoxLayout>(this, 0);
    column->addLayout(grid_);
    column->addStretch();
    const auto ask = [this] {
        query_->ask(layersOfNetwork, [this](const std::vector<LayerSummary>& layers) { showLayers(layers); });
    };
    query_ = new ModelQuery(feed, this, ask, [this] { showRows({{tr("Press Start or Step to build the network.")}}); });
}

void LayersTable::showLayers(const std::vector<LayerSummary>& layers) {
    QList<QStringList> rows{{tr("Layer"), tr("Output"), tr("Parameters"), tr("Weight")}};
    std::int64_t total = 0;
    for (const LayerSummary& layer : layers) {
        const bool learns = layer.parameters > 0;
        rows.append({QString::number(rows.size() - 1) + ' ' + QString::fromStdString(layer.kind),
                     wordedShape(layer.output), learns ? wordedCount(layer.parameters) : "",
                     learns ? wordedShape(layer.weight) : ""});
        total += layer.parameters;
    }
    rows.append({tr("Total"), {}, wordedCount(total), tr("with biases")});
    showRows(rows);
}

void LayersTable::showRows(const QList<QStringList>& rows) {
    if (std::exchange(rows_, rows) == rows) {
        return;
    }
    clearLayout(grid_);
    constexpr int countColumn = 2;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const bool isTotal = row == rows.size() - 1 && column == countColumn;
            QLabel* label = plainLabel(rows[row][column], row == 0 ? "caption" : isTotal ? "heading" : "");
            label->setObjectName(isTotal ? "parameterCount" : "");
            grid_->addWidget(label, row, column, column == countColumn ? Qt::AlignRight : Qt::AlignLeft);
        }
    }
}

} // namespace td
