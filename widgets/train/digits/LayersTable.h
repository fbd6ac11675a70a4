#pragma once

#include "engine/training/digits/NetworkQueries.h"

#include <QWidget>

class QGridLayout;

namespace td {

class ModelQuery;
class ModelFeed;

// The network's layers with their shapes and their numbers of parameters.
class LayersTable : public QWidget {
    Q_OBJECT

public:
    explicit LayersTable(ModelFeed& feed);

private:
    void showLayers(const std::vector<LayerSummary>& layers);
    void showRows(const QList<QStringList>& rows);

    QGridLayout* grid_;
    QList<QStringList> rows_;
    ModelQuery* query_;
};

} // namespace td
